import { type MapReading, mapReading } from '@playhead/core';
import * as v from 'valibot';
import { readDocument } from '../document/documents';
import { color, fields, flag, listOf, number, oneOf, raw, text, whole } from '../document/fields';
import { readProperties } from '../document/properties';
import { terrainLayerOf } from '../gameplay/terrain-layer';
import { outlinesOf } from '../gameplay/tile-outlines';
import { Templates } from '../object/templates';
import { pictureOf } from '../picture/picture';
import { findTile, type Tileset } from '../tileset/tileset';
import { TilesetList } from '../tileset/tileset-list';
import { cellAt, cellCentre } from './cell-places';
import { flatten } from './flatten';
import { type Layout, project } from './geometry';
import { readLayers } from './read-layers';
import type { TiledLayer, TiledMap } from './tiled-map';

const { check, checkCellCount } = mapReading;

const Header = fields({
  orientation: v.optional(text, 'orthogonal'),
  width: whole(0),
  height: whole(0),
  tilewidth: whole(1),
  tileheight: whole(1),
  staggeraxis: v.optional(oneOf('x', 'y'), 'y'),
  staggerindex: v.optional(oneOf('odd', 'even'), 'odd'),
  hexsidelength: v.optional(whole(0), 0),
  class: v.optional(text, ''),
  infinite: v.optional(flag, false),
  renderorder: v.optional(oneOf('right-down', 'right-up', 'left-down', 'left-up'), 'right-down'),
  backgroundcolor: v.optional(color),
  parallaxoriginx: v.optional(number, 0),
  parallaxoriginy: v.optional(number, 0),
  properties: listOf(raw),
  tilesets: listOf(raw),
  layers: v.array(raw, 'a list'),
});

function imagesOf(tilesets: readonly Tileset[], layers: readonly TiledLayer[]): string[] {
  const owners = [
    ...tilesets.flatMap((tileset) => [tileset, ...tileset.tiles.values()]),
    ...layers.filter((layer) => layer.kind === 'image'),
  ];
  return [...new Set(owners.flatMap(({ image }) => image ?? []))];
}

function layoutOf(header: v.InferOutput<typeof Header>): Layout {
  const { orientation, width, height, staggeraxis: axis, staggerindex: index } = header;
  const layout = {
    orientation,
    width,
    height,
    tileWidth: header.tilewidth,
    tileHeight: header.tileheight,
  };
  if (orientation === 'staggered') return { ...layout, stagger: { axis, index, side: 0 } };
  if (orientation !== 'hexagonal') return layout;
  return { ...layout, stagger: { axis, index, side: header.hexsidelength } };
}

export function* readMap(path: string): MapReading<TiledMap> {
  const header = check(Header, yield* readDocument(path, 'map'));
  const { width, height, infinite: isInfinite } = header;
  if (!isInfinite) checkCellCount(width * height);
  const layout = layoutOf(header);
  const flat = flatten(header.layers);
  const list = new TilesetList();
  for (const entry of header.tilesets) yield* list.add(entry, path);
  const tilesets = list.all;
  const templates = new Templates(list, path);
  const layers = yield* readLayers(flat, { path, layout, isInfinite, tilesets, templates });
  const map: TiledMap = {
    ...layout,
    path,
    class: header.class,
    isInfinite,
    renderOrder: header.renderorder,
    backgroundColor: header.backgroundcolor,
    parallaxOrigin: { x: header.parallaxoriginx, y: header.parallaxoriginy },
    properties: readProperties(header.properties),
    tilesets,
    layers,
    tileLayers: layers.filter((layer) => layer.kind === 'tiles'),
    objects: layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : [])),
    images: imagesOf(tilesets, layers),
    tile: (id) => findTile(tilesets, id),
    project: (point) => project(layout, point),
    cellAt: (point) => cellAt(layout, point),
    cellCentre: (cell) => cellCentre(layout, cell),
    terrainLayer: (name) => terrainLayerOf(map, name),
    outlines: (name) => outlinesOf(map, name),
    picture: (settings) => pictureOf(map, settings),
  };
  return map;
}
