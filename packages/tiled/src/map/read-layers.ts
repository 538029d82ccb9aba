import { type MapReading, mapReading } from '@playhead/core';
import * as v from 'valibot';
import { measureCells, type PackedCells, unpackCells } from '../cells/cell-store';
import { flipsOf, ID_BITS } from '../cells/flips';
import { color, fields, flag, listOf, oneOf, raw, text } from '../document/fields';
import { readObject, type TiledObject } from '../object/object';
import type { Templates } from '../object/templates';
import type { Tileset } from '../tileset/tileset';
import type { FlatLayer } from './flatten';
import type { Layout } from './geometry';
import type { ImageLayer, ObjectLayer, TiledLayer, TileLayer } from './tiled-map';

const { at, check, checkCellCount, quote, readingAt, resolvePath } = mapReading;

/** What layers need to know of their map. */
export interface MapContext {
  readonly path: string;
  readonly layout: Layout;
  readonly isInfinite: boolean;
  readonly tilesets: readonly Tileset[];
  readonly templates: Templates;
}

const Objects = fields({
  objects: listOf(raw),
  draworder: v.optional(oneOf('topdown', 'index'), 'topdown'),
});

const Picture = fields({
  image: v.optional(text),
  transparentcolor: v.optional(color),
  repeatx: v.optional(flag, false),
  repeaty: v.optional(flag, false),
});

function readTiles({ base }: FlatLayer, packed: PackedCells, firstId: number): TileLayer {
  const cells = unpackCells(packed, firstId);
  return {
    ...base,
    kind: 'tiles',
    bounds: cells.bounds,
    tileAt: (column, row) => cells.at(column, row) & ID_BITS,
    flipsAt: (column, row) => flipsOf(cells.at(column, row)),
  };
}

function readImage({ base, source }: FlatLayer, path: string): ImageLayer {
  const { image, transparentcolor, repeatx, repeaty } = check(Picture, source);
  return {
    ...base,
    kind: 'image',
    image: image ? resolvePath(path, image) : undefined,
    transparentColor: transparentcolor,
    repeatsX: repeatx,
    repeatsY: repeaty,
  };
}

function* readObjects({ base, source }: FlatLayer, map: MapContext): MapReading<ObjectLayer> {
  const read = check(Objects, source);
  const around = { layout: map.layout, tilesets: map.tilesets, layer: base };
  const objects: TiledObject[] = [];
  for (const object of read.objects) {
    const place = `object ${quote(object.name || object.id || '')}`;
    const filled = yield* readingAt(place, map.templates.fill(object));
    objects.push(at(place, () => readObject(filled, around)));
  }
  return { ...base, kind: 'objects', objects, isTopDown: read.draworder === 'topdown' };
}

/** Reads every layer's content. Sizes are added up first, so too large a map is refused at once. */
export function* readLayers(flat: readonly FlatLayer[], map: MapContext): MapReading<TiledLayer[]> {
  const packed = flat.map(({ type, source, place }) =>
    type === 'tilelayer' ? at(place, () => measureCells(source, map.isInfinite)) : undefined,
  );
  checkCellCount(packed.reduce((sum, cells) => sum + (cells?.count ?? 0), 0));
  const firstId = map.tilesets[0]?.firstId ?? Number.POSITIVE_INFINITY;
  const layers: TiledLayer[] = [];
  for (const [index, layer] of flat.entries()) {
    const cells = packed[index];
    const { type, place } = layer;
    if (cells) layers.push(at(place, () => readTiles(layer, cells, firstId)));
    else if (type === 'imagelayer') layers.push(at(place, () => readImage(layer, map.path)));
    else layers.push(yield* readingAt(place, readObjects(layer, map)));
  }
  return layers;
}
