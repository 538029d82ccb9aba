import type { Vector } from '../maths/geometry';
import type { Cell, TileGrid, TileTest } from '../maths/tiles/tile-grid';

/** Something placed on a map, as far as spawning needs to know it. */
export interface MapObject {
  readonly id: number | string;
  readonly class: string;
  readonly centre: Vector;
  /** In radians, clockwise. */
  readonly angle: number;
}

/** A polygon that one cell's tile puts in the world. */
export interface CellOutline extends Cell {
  readonly points: readonly Vector[];
}

/** What a map says about one number in a grid. */
export interface TileKind {
  readonly id: number;
  /** Whatever it can be called by: its class, its name, its tags. */
  readonly names: readonly string[];
  readonly properties: Readonly<Record<string, unknown>>;
}

/** One layer of a map, as far as terrain needs to know it. */
export interface TerrainLayer {
  readonly grid: TileGrid;
  readonly kinds: readonly TileKind[];
  /** The shapes of the tiles that pass the test, by the cells of `grid`. */
  shapes(blocks: TileTest): readonly CellOutline[];
}

/** Where a map reader and a game's rules meet, so that every format is played by the same calls. */
export interface PlayableMap<
  Placed extends MapObject = MapObject,
  Shape extends CellOutline = CellOutline,
> {
  readonly path: string;
  readonly objects: readonly Placed[];
  /** @internal What `terrainOf` reads. It is the same object at every call. */
  terrainLayer(name: string): TerrainLayer;
  /** What `tileOutlines` gives. */
  outlines(layerName: string): Shape[];
}

/** The collision shapes of every tile in the named layer, row by row: slopes, spikes and the like. */
export function tileOutlines<Shape extends CellOutline>(
  map: PlayableMap<MapObject, Shape>,
  layerName: string,
): Shape[] {
  return map.outlines(layerName);
}
