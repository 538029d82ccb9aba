import type { PictureOptions } from '@playhead/core';
import type { Stagger } from '../map/geometry';
import { isShifted, stepsOf } from '../map/stagger';
import type { TiledMap, TileLayer } from '../map/tiled-map';
import { boxInCell, fitOnMap } from './placement';
import { cut, type Stamper } from './stamper';

type Visit = (column: number, row: number) => void;
type Span = readonly [first: number, last: number];

/** How far, in pixels, any tile of the map can reach out of its cell. */
export function reachOf(map: TiledMap, settings: PictureOptions): number {
  let reach = Math.max(map.tileWidth, map.tileHeight);
  for (const { tiles, tileWidth, tileHeight, offset, fitsGrid } of map.tilesets) {
    let size = Math.max(tileWidth, tileHeight, map.tileWidth, map.tileHeight);
    for (const tile of tiles.values()) {
      const { width = 0, height = 0 } = cut(tile, settings)?.source ?? {};
      size = Math.max(size, width, height);
    }
    const scale = fitsGrid ? size / Math.max(1, Math.min(tileWidth, tileHeight)) : 1;
    reach = Math.max(reach, size + scale * Math.max(Math.abs(offset.x), Math.abs(offset.y)));
  }
  return reach;
}

function span(start: number, length: number, reach: number, step: number): Span {
  return [Math.floor((start - reach) / step), Math.floor((start + length + reach) / step)];
}

function within([first, last]: Span, start: number, count: number): Span {
  return [Math.max(first, start), Math.min(last, start + count - 1)];
}

function visitRows(
  { map, area }: Stamper,
  { bounds }: TileLayer,
  reach: number,
  visit: Visit,
): void {
  const [left, right] = within(
    span(area.x, area.width, reach, map.tileWidth),
    bounds.column,
    bounds.columns,
  );
  const [top, bottom] = within(
    span(area.y, area.height, reach, map.tileHeight),
    bounds.row,
    bounds.rows,
  );
  const isLeftward = map.renderOrder.startsWith('left');
  const isUpward = map.renderOrder.endsWith('up');
  for (let down = 0; down <= bottom - top; down++) {
    for (let across = 0; across <= right - left; across++) {
      visit(isLeftward ? right - across : left + across, isUpward ? bottom - down : top + down);
    }
  }
}

/** Down the screen, column plus row grows; across it, column minus row. */
function visitDiagonals(
  { map, area }: Stamper,
  { bounds }: TileLayer,
  reach: number,
  visit: Visit,
): void {
  const originX = (map.height * map.tileWidth) / 2;
  const [left, right] = span(area.x - originX, area.width, reach, map.tileWidth / 2);
  const sums = span(area.y, area.height, reach, map.tileHeight / 2);
  const [top, bottom] = within(sums, bounds.column + bounds.row, bounds.columns + bounds.rows);
  for (let sum = top; sum <= bottom; sum++) {
    const columns: Span = [Math.floor((sum + left) / 2), Math.ceil((sum + right) / 2)];
    const [first, last] = within(columns, bounds.column, bounds.columns);
    for (let column = first; column <= last; column++) visit(column, sum - column);
  }
}

/** From the top of the screen down: so where columns are staggered, a row's higher cells come first. */
function visitStaggered(stagger: Stagger): typeof visitRows {
  return ({ map, area }, { bounds }, reach, visit) => {
    const { x, y } = stepsOf(map, stagger);
    const byColumn = stagger.axis === 'x';
    // A tile may be shifted by half a cell, and its corners reach further when it is turned.
    const columns = span(area.x, area.width, 2 * reach, byColumn ? x : 2 * x);
    const rows = span(area.y, area.height, 2 * reach, byColumn ? 2 * y : y);
    const [left, right] = within(columns, bounds.column, bounds.columns);
    const [top, bottom] = within(rows, bounds.row, bounds.rows);
    for (let row = top; row <= bottom; row++) {
      for (const isLower of [false, true]) {
        for (let column = left; column <= right; column++) {
          if ((byColumn && isShifted(stagger, column)) === isLower) visit(column, row);
        }
      }
    }
  };
}

function visitorOf({ orientation, stagger }: TiledMap): typeof visitRows {
  if (stagger) return visitStaggered(stagger);
  return orientation === 'isometric' ? visitDiagonals : visitRows;
}

/** Stamps a layer's tiles in the order in which Tiled draws them. */
export function stampTiles(stamper: Stamper, layer: TileLayer, reach: number): void {
  const { map, settings } = stamper;
  visitorOf(map)(stamper, layer, reach, (column, row) => {
    const tile = map.tile(layer.tileAt(column, row));
    const size = tile && cut(tile, settings)?.source;
    if (!tile || !size) return;
    const box = boxInCell(map, column, row, tile.tileset, size);
    const flips = layer.flipsAt(column, row);
    stamper.addTile(tile, 1, (frame) => fitOnMap(map, box, tile.tileset, frame, flips));
  });
}
