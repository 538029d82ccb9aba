import type { Rectangle, Vector } from '@playhead/core';
import { mapReading } from '@playhead/core';
import * as v from 'valibot';
import {
  color,
  fields,
  listOf,
  number,
  oneOf,
  type Raw,
  raw,
  text,
  whole,
} from '../document/fields';
import { type Properties, readProperties } from '../document/properties';
import { readShape, type TiledShape } from '../object/shape';

const { at, check, quote, resolvePath } = mapReading;

/** One tile of a tileset. */
export interface TiledTile {
  /** The global id. */
  readonly id: number;
  readonly tileset: Tileset;
  readonly class: string;
  readonly properties: Properties;
  /** What was drawn in Tiled's collision editor, from the tile's top left corner. */
  readonly shapes: readonly TiledShape[];
  /** Its animation, if any: global ids, each shown for some seconds. */
  readonly frames: readonly { readonly id: number; readonly seconds: number }[];
  /** In a collection of images, the path of its own. */
  readonly image?: string;
  /** In a collection, the part of `image` that it shows. A size of 0 is one that the file omits. */
  readonly source: Rectangle;
}

/** A sheet of tiles, or a collection of images. */
export interface Tileset {
  readonly name: string;
  /** The global id of its first tile. */
  readonly firstId: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The sheet's path. A collection has none. */
  readonly image?: string;
  readonly transparentColor?: string;
  readonly margin: number;
  readonly spacing: number;
  /** How far its tiles are drawn from their place. */
  readonly offset: Vector;
  /** The point that its tile objects are placed by, from 0 to 1 each way, if it sets one. */
  readonly objectAnchor?: Vector;
  /** Whether tiles are drawn at the size of the map's cells, rather than their own. */
  readonly fitsGrid: boolean;
  readonly keepsAspect: boolean;
  /** The size of one cell, if its tiles' collision shapes are drawn on an isometric grid. */
  readonly isometricGrid?: Pick<Rectangle, 'width' | 'height'>;
  readonly properties: Properties;
  /** The tiles that the file says something about, by global id. */
  readonly tiles: ReadonlyMap<number, TiledTile>;
  /** The global id after its last. */
  readonly endId: number;
}

const ANCHORS = [
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
];
const count = v.optional(whole(0), 0);

const Tile = fields({
  id: whole(0),
  type: v.optional(text, ''),
  class: v.optional(text, ''),
  image: v.optional(text),
  imagewidth: count,
  imageheight: count,
  x: count,
  y: count,
  width: count,
  height: count,
  properties: listOf(raw),
  objectgroup: v.optional(fields({ objects: listOf(raw) })),
  animation: listOf(fields({ tileid: whole(0), duration: whole(0) })),
});

const Sheet = fields({
  name: v.optional(text, ''),
  tilewidth: whole(0),
  tileheight: whole(0),
  tilecount: count,
  margin: count,
  spacing: count,
  image: v.optional(text),
  transparentcolor: v.optional(color),
  tileoffset: v.optional(fields({ x: v.optional(number, 0), y: v.optional(number, 0) }), {}),
  grid: v.optional(fields({ orientation: v.optional(text), width: count, height: count }), {}),
  objectalignment: v.optional(oneOf('unspecified', ...ANCHORS), 'unspecified'),
  tilerendersize: v.optional(oneOf('tile', 'grid')),
  fillmode: v.optional(oneOf('stretch', 'preserve-aspect-fit')),
  properties: listOf(raw),
  tiles: listOf(raw),
});

function readTile(source: Raw, tileset: Tileset, path: string): TiledTile {
  const read = check(Tile, source);
  const { x, y } = read;
  return {
    id: tileset.firstId + read.id,
    tileset,
    class: read.class || read.type,
    properties: readProperties(read.properties),
    shapes: (read.objectgroup?.objects ?? []).map(readShape),
    frames: read.animation.map(({ tileid, duration }) => ({
      id: tileset.firstId + tileid,
      seconds: duration / 1000,
    })),
    image: read.image ? resolvePath(path, read.image) : undefined,
    source: { x, y, width: read.width || read.imagewidth, height: read.height || read.imageheight },
  };
}

/** Reads a tileset that is written in the file at `path`. */
export function readTileset(source: Raw, firstId: number, path: string): Tileset {
  const read = check(Sheet, source);
  if (read.image && read.tilewidth * read.tileheight === 0)
    throw new Error('its tiles have no size');
  const anchor = ANCHORS.indexOf(read.objectalignment);
  const { orientation, ...cell } = read.grid;
  const tiles = new Map<number, TiledTile>();
  const tileset = {
    name: read.name,
    firstId,
    endId: firstId + read.tilecount,
    tileWidth: read.tilewidth,
    tileHeight: read.tileheight,
    image: read.image ? resolvePath(path, read.image) : undefined,
    transparentColor: read.transparentcolor,
    margin: read.margin,
    spacing: read.spacing,
    offset: read.tileoffset,
    objectAnchor: anchor < 0 ? undefined : { x: (anchor % 3) / 2, y: Math.floor(anchor / 3) / 2 },
    fitsGrid: read.tilerendersize === 'grid',
    keepsAspect: read.fillmode === 'preserve-aspect-fit',
    ...(orientation === 'isometric' && cell.width * cell.height > 0 && { isometricGrid: cell }),
    properties: readProperties(read.properties),
    tiles,
  };
  for (const each of read.tiles) {
    const tile = at(`tile ${quote(each.id)}`, () => readTile(each, tileset, path));
    tiles.set(tile.id, tile);
    tileset.endId = Math.max(tileset.endId, tile.id + 1);
  }
  return tileset;
}

/** The tile with a global id, among tilesets in the order of their first ids. */
export function findTile(tilesets: readonly Tileset[], id: number): TiledTile | undefined {
  const tileset = tilesets.findLast(({ firstId }) => firstId <= id);
  if (!tileset) return undefined;
  const source = { x: 0, y: 0, width: 0, height: 0 };
  const plain = { id, tileset, class: '', properties: {}, shapes: [], frames: [], source };
  return tileset.tiles.get(id) ?? (tileset.image ? plain : undefined);
}

/** A tile's size, as far as the files tell it. */
export function sizeOfTile({ source, tileset }: TiledTile): Pick<Rectangle, 'width' | 'height'> {
  return { width: source.width || tileset.tileWidth, height: source.height || tileset.tileHeight };
}
