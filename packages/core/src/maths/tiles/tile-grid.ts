import type { Rectangle, Vector } from '../geometry';

/** A place in a {@link TileGrid}, counted from its top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/**
 * A number for each cell of a rectangle of the world; 0 is empty. It is plain data, so a resource
 * can hold it. Mark one that never changes with `shared`.
 */
export interface TileGrid extends Vector {
  readonly columns: number;
  readonly rows: number;
  /** In world units, as are `tileHeight`, and `x` and `y`, the grid's top left corner. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The tile that lies everywhere beyond the edges. */
  readonly outside: number;
  /** Row by row: a typed array or a plain one. */
  readonly tiles: ArrayLike<number>;
}

/** A {@link TileGrid} that `setTile` may change. */
export interface WritableTileGrid extends TileGrid {
  readonly tiles: { [index: number]: number; readonly length: number };
}

/** Where a grid lies. Tiles are 1 wide, as high as wide, from the origin and empty outside, by default. */
export type TileGridOptions = Partial<Omit<TileGrid, 'columns' | 'rows' | 'tiles'>>;

/** Picks the tiles that a query is about. */
export type TileTest = (tile: number) => boolean;

/** Makes a grid round `tiles`, or else an empty one that can hold any 32-bit tile. */
export function createTileGrid({
  columns,
  rows,
  tileWidth = 1,
  tileHeight = tileWidth,
  x = 0,
  y = 0,
  outside = 0,
  tiles = new Uint32Array(columns * rows),
}: TileGridOptions &
  Pick<TileGrid, 'columns' | 'rows'> &
  Partial<WritableTileGrid>): WritableTileGrid {
  if (!Number.isInteger(columns) || !Number.isInteger(rows) || tiles.length !== columns * rows) {
    throw new Error(`${tiles.length} tiles don't fill ${columns} columns by ${rows} rows`);
  }
  if (!(tileWidth > 0 && tileHeight > 0)) {
    throw new Error(`A tile's size must be above 0, not ${tileWidth} by ${tileHeight}`);
  }
  return { columns, rows, tileWidth, tileHeight, x, y, outside, tiles };
}

/** Makes a grid from a picture in text. Dots, spaces and the rest of a short line are empty. */
export function parseTileGrid(
  lines: readonly string[],
  legend: Readonly<Record<string, number>>,
  options?: TileGridOptions,
): WritableTileGrid {
  const columns = Math.max(0, ...lines.map((line) => [...line].length));
  const grid = createTileGrid({ ...options, columns, rows: lines.length });
  const known: Record<string, number | undefined> = { '.': 0, ' ': 0, ...legend };
  for (const [row, line] of lines.entries()) {
    for (const [column, letter] of [...line].entries()) {
      const tile = known[letter];
      if (tile === undefined) throw new Error(`The legend lacks "${letter}", in row ${row}`);
      setTile(grid, column, row, tile);
    }
  }
  return grid;
}

function isInside(grid: TileGrid, column: number, row: number): boolean {
  return column >= 0 && row >= 0 && column < grid.columns && row < grid.rows;
}

/** The tile in a cell; beyond the edges, the grid's `outside`. */
export function tileAt(grid: TileGrid, column: number, row: number): number {
  return isInside(grid, column, row) ? grid.tiles[row * grid.columns + column] : grid.outside;
}

/** Changes the tile in a cell. Beyond the edges it does nothing, so a brush may overlap them. */
export function setTile(grid: WritableTileGrid, column: number, row: number, tile: number): void {
  if (isInside(grid, column, row)) grid.tiles[row * grid.columns + column] = tile;
}

/** The cell that holds a point of the world. It may lie beyond the edges. */
export function cellAt(grid: TileGrid, { x, y }: Vector): Cell {
  return {
    column: Math.floor((x - grid.x) / grid.tileWidth),
    row: Math.floor((y - grid.y) / grid.tileHeight),
  };
}

/** The part of the world that a cell covers. */
export function cellArea(grid: TileGrid, column: number, row: number): Rectangle {
  const { x, y, tileWidth: width, tileHeight: height } = grid;
  return { x: x + column * width, y: y + row * height, width, height };
}

/** The point of the world in the middle of a cell. */
export function cellCentre(grid: TileGrid, { column, row }: Cell): Vector {
  return { x: grid.x + (column + 0.5) * grid.tileWidth, y: grid.y + (row + 0.5) * grid.tileHeight };
}
