import { type TileGrid, tileAt, type WritableTileGrid } from './tile-grid';

/** Gives a cell's next tile, from its tile and how many of its eight neighbours aren't empty. */
export type AutomatonRule = (
  tile: number,
  neighbours: number,
  column: number,
  row: number,
) => number;

/** The rule that turns noise into caves: a cell becomes what most of its 3x3 block is, 1 or 0. */
export function majorityRule(tile: number, neighbours: number): number {
  return neighbours + (tile ? 1 : 0) > 4 ? 1 : 0;
}

/** Runs one generation of a cellular automaton, in place. */
export function stepAutomaton(grid: WritableTileGrid, rule: AutomatonRule = majorityRule): void {
  const { columns, rows, tiles } = grid;
  const next = new Float64Array(tiles.length);
  for (let row = 0, index = 0; row < rows; row++) {
    let left = filledAround(grid, -1, row);
    let middle = filledAround(grid, 0, row);
    for (let column = 0; column < columns; column++, index++) {
      const right = filledAround(grid, column + 1, row);
      const tile = tiles[index];
      next[index] = rule(tile, left + middle + right - (tile ? 1 : 0), column, row);
      left = middle;
      middle = right;
    }
  }
  for (let index = 0; index < next.length; index++) tiles[index] = next[index];
}

function filledAround(grid: TileGrid, column: number, row: number): number {
  const { columns, rows, tiles } = grid;
  if (column >= 0 && column < columns && row > 0 && row < rows - 1) {
    const index = row * columns + column;
    return (
      (tiles[index - columns] ? 1 : 0) + (tiles[index] ? 1 : 0) + (tiles[index + columns] ? 1 : 0)
    );
  }
  let count = 0;
  for (let near = row - 1; near <= row + 1; near++) if (tileAt(grid, column, near)) count++;
  return count;
}
