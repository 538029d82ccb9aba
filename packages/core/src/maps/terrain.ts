import type { TileGrid, TileTest } from '../maths/tiles/tile-grid';
import { type CellShapes, cellShapes } from './cell-shapes';
import { at, quote } from './place';
import type { PlayableMap, TerrainLayer } from './playable-map';

/** A map's layer as something to collide with, in the form that the physics package takes. */
export interface MapTerrain extends Partial<CellShapes> {
  /** The layer's tiles. On an isometric map its cells are squares, a tile's height wide. */
  readonly grid: TileGrid;
  /** Every tile is solid, unless it is one-way, a ladder, or its property `solid` is false. */
  readonly isSolid: TileTest;
  /** Whether the tile's property `oneWay` is true. */
  readonly isOneWay: TileTest;
  /** Whether the tile's property `ladder` is true, if `ladders` was asked for. */
  readonly isLadder?: TileTest;
}

/** What {@link terrainOf} reads from the tiles. */
export interface MapTerrainOptions {
  /** Only these are solid: classes of tile in Tiled; IntGrid values, their groups or tags in LDtk. */
  readonly solid?: readonly string[];
  /** A tile that has collision shapes blocks with those, not with its whole square. */
  readonly shapes?: boolean;
  /** A tile whose property `ladder` is true can be climbed, and isn't solid. */
  readonly ladders?: boolean;
}

// Derived from the layer and the options alone, so that physics may ask on every tick.
const terrains = new WeakMap<TerrainLayer, Map<string, MapTerrain>>();

function tilesWith({ kinds }: TerrainLayer, property: string, value: boolean): number[] {
  return kinds.filter(({ properties }) => properties[property] === value).map(({ id }) => id);
}

function tilesNamed({ kinds }: TerrainLayer, name: string): number[] {
  const named = kinds.filter(({ names }) => names.includes(name));
  if (named.length > 0) return named.map(({ id }) => id);
  const known = [...new Set(kinds.flatMap(({ names }) => names))].map(quote).join(', ');
  throw new Error(`no tile is called ${quote(name)}; the names are ${known || 'none'}`);
}

function createTerrain(layer: TerrainLayer, options: MapTerrainOptions): MapTerrain {
  const oneWay = new Set(tilesWith(layer, 'oneWay', true));
  const ladders = new Set(options.ladders ? tilesWith(layer, 'ladder', true) : []);
  const open = new Set([0, ...tilesWith(layer, 'solid', false), ...oneWay, ...ladders]);
  const listed = new Set(options.solid?.flatMap((name) => tilesNamed(layer, name)));
  const isSolid: TileTest = options.solid ? (tile) => listed.has(tile) : (tile) => !open.has(tile);
  const blocks: TileTest = (tile) => oneWay.has(tile) || isSolid(tile);
  return {
    grid: layer.grid,
    isSolid,
    isOneWay: (tile) => oneWay.has(tile),
    ...(options.ladders && { isLadder: (tile: number) => ladders.has(tile) }),
    ...(options.shapes && cellShapes(layer.grid, layer.shapes(blocks))),
  };
}

/** A map's named layer as a grid, and which of its tiles block. It is made once, and never changes. */
export function terrainOf(
  map: PlayableMap,
  layerName: string,
  options: MapTerrainOptions = {},
): MapTerrain {
  const layer = map.terrainLayer(layerName);
  const known = terrains.get(layer) ?? new Map<string, MapTerrain>();
  const variant = JSON.stringify([!options.shapes, !options.ladders, options.solid]);
  const terrain = known.get(variant) ?? at(map.path, () => createTerrain(layer, options));
  terrains.set(layer, known.set(variant, terrain));
  return terrain;
}
