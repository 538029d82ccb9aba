import type { Cell, DrawableMap, PictureLayer, PlayableMap, Vector } from '@playhead/core';
import type { CellRange } from '../cells/cell-store';
import type { Flips } from '../cells/flips';
import type { Properties } from '../document/properties';
import type { TileOutline } from '../gameplay/tile-outlines';
import type { TiledObject } from '../object/object';
import type { TiledTile, Tileset } from '../tileset/tileset';
import type { Layout } from './geometry';

/** What every layer has. Its groups' offset, parallax, opacity, tint and visibility are worked in. */
export interface LayerBase extends Omit<PictureLayer, 'stampsWithin'> {
  readonly class: string;
  /** Its own, over those of its groups. */
  readonly properties: Properties;
}

/** A layer of tiles. */
export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  /** The cells that it covers. On an infinite map they may start below 0. */
  readonly bounds: CellRange;
  /** The global tile id in a cell, without its flip bits; 0 where empty or outside. */
  tileAt(column: number, row: number): number;
  flipsAt(column: number, row: number): Flips;
}

/** A layer of objects. */
export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  /** In the order of the file. */
  readonly objects: readonly TiledObject[];
  /** Whether lower objects are drawn in front, rather than later ones. */
  readonly isTopDown: boolean;
}

/** A layer that is one image. */
export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  /** Its path, if the layer has been given one. */
  readonly image?: string;
  readonly transparentColor?: string;
  readonly repeatsX: boolean;
  readonly repeatsY: boolean;
}

/** Any layer. Tell them apart by `kind`. */
export type TiledLayer = TileLayer | ObjectLayer | ImageLayer;

/** A map, with its tilesets and templates read in. Paths are resolved against the map's own. */
export interface TiledMap extends Layout, DrawableMap, PlayableMap<TiledObject, TileOutline> {
  readonly class: string;
  readonly isInfinite: boolean;
  /** The order in which an orthogonal map's tiles overlap. */
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** A CSS colour. */
  readonly backgroundColor?: string;
  readonly parallaxOrigin: Vector;
  readonly properties: Properties;
  readonly tilesets: readonly Tileset[];
  /** In drawing order, groups flattened. */
  readonly layers: readonly TiledLayer[];
  /** Those of `layers` that hold tiles. */
  readonly tileLayers: readonly TileLayer[];
  /** The objects of every layer. */
  readonly objects: readonly TiledObject[];
  /** The tile with a global id, if there is one. */
  tile(id: number): TiledTile | undefined;
  /** Where a point of the world is drawn. Only an isometric map moves it. */
  project(point: Vector): Vector;
  /** The cell that holds a point of the world, whatever the cells' shape. It may be off the map. */
  cellAt(point: Vector): Cell;
  /** The middle of a cell, in the world. */
  cellCentre(cell: Cell): Vector;
}
