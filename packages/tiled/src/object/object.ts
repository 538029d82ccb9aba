import type { Vector } from '@playhead/core';
import { mapReading } from '@playhead/core';
import { type Flips, flipsOf, ID_BITS } from '../cells/flips';
import { inherit } from '../document/properties';
import { type Layout, transform, turnedAt } from '../map/geometry';
import { findTile, sizeOfTile, type TiledTile, type Tileset } from '../tileset/tileset';
import { readShape, type TiledShape } from './shape';
import { type Filled, Links } from './templates';

const { check } = mapReading;

/** An object on a map, with what it takes from its template and its tile. `x` and `y` are Tiled's. */
export interface TiledObject extends TiledShape {
  /** The name of its layer. */
  readonly layer: string;
  /**
   * Its middle in the world, whatever its anchor, rotation and layer's offset. For a polygon or a
   * polyline, and for a tile that stands on an isometric map, it is the point that places it.
   */
  readonly centre: Vector;
  /** The global id of a tile object's tile; otherwise 0. */
  readonly tile: number;
  readonly flips: Flips;
}

/** What an object needs to know of its map and layer. */
export interface Surroundings {
  readonly layout: Layout;
  readonly tilesets: readonly Tileset[];
  readonly layer: { readonly name: string; readonly offset: Vector };
}

/** The point that a tile object is placed by, from 0 to 1 each way. */
export function anchorOf({ tileset }: TiledTile, { orientation }: Layout): Vector {
  return tileset.objectAnchor ?? { x: orientation === 'isometric' ? 0.5 : 0, y: 1 };
}

function centreOf(shape: TiledShape, tile: TiledTile | undefined, around: Surroundings): Vector {
  const { layout, layer } = around;
  const isIsometric = layout.orientation === 'isometric';
  if (isIsometric && tile) return { x: shape.x, y: shape.y };
  const anchor = tile ? anchorOf(tile, layout) : { x: 0, y: 0 };
  const middle = { x: (0.5 - anchor.x) * shape.width, y: (0.5 - anchor.y) * shape.height };
  const { x, y } = transform(turnedAt(shape, shape.angle), middle);
  // An isometric layer's offset is on the screen, where it stands for height.
  return isIsometric ? { x, y } : { x: x + layer.offset.x, y: y + layer.offset.y };
}

export function readObject({ source, inherited }: Filled, around: Surroundings): TiledObject {
  const own = readShape(source);
  const { gid } = check(Links, source);
  const id = gid & ID_BITS;
  if (id > 0 && !around.tilesets.some(({ firstId }) => firstId <= id)) {
    throw new Error(`tile ${id} is in no tileset`);
  }
  const tile = findTile(around.tilesets, id);
  const size = tile ? sizeOfTile(tile) : own;
  const shape: TiledShape = {
    ...own,
    class: own.class || (tile?.class ?? ''),
    shape: id > 0 ? 'tile' : own.shape,
    width: own.width || size.width,
    height: own.height || size.height,
    properties: inherit(inherit(tile?.properties, inherited), own.properties),
  };
  const centre = centreOf(shape, tile, around);
  return { ...shape, layer: around.layer.name, centre, tile: id, flips: flipsOf(gid) };
}
