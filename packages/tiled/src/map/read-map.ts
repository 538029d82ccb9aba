import * as v from 'valibot';
import { checkCellCount } from '../cells/cell-store';
import { Documents } from '../document/documents';
import {
  check,
  color,
  fields,
  flag,
  listOf,
  number,
  oneOf,
  raw,
  text,
  whole,
} from '../document/fields';
import type { Reading } from '../document/place';
import { readProperties } from '../document/properties';
import { Templates } from '../object/templates';
import { pictureOf } from '../picture/picture';
import { findTile, type Tileset } from '../tileset/tileset';
import { TilesetList } from '../tileset/tileset-list';
import { flatten } from './flatten';
import { project } from './geometry';
import { readLayers } from './read-layers';
import type { TiledLayer, TiledMap } from './tiled-map';

const Header = fields({
  orientation: v.optional(text, 'orthogonal'),
  width: whole(0),
  height: whole(0),
  tilewidth: whole(1),
  tileheight: whole(1),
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

export function* readMap(path: string): Reading<TiledMap> {
  const documents = new Documents();
  const header = check(Header, yield* documents.read(path, 'map'));
  const { orientation, width, height, infinite: isInfinite } = header;
  if (!isInfinite) checkCellCount(width * height);
  const layout = {
    orientation,
    width,
    height,
    tileWidth: header.tilewidth,
    tileHeight: header.tileheight,
  };
  const flat = flatten(header.layers);
  const list = new TilesetList(documents);
  for (const entry of header.tilesets) yield* list.add(entry, path);
  const tilesets = list.all;
  const templates = new Templates(documents, list, path);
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
    picture: (settings) => pictureOf(map, settings),
  };
  return map;
}
