import type { Cell } from '../tiles/tile-grid';
import type { Ground } from './ground';

/** The worst cost among the cells that an agent brushes on the straight way between two cells. */
export function worstCostBetween(ground: Ground, one: Cell, other: Cell): number {
  const [from, to] = one.column <= other.column ? [one, other] : [other, one];
  const across = to.column - from.column;
  const down = to.row - from.row;
  let worst = 1;
  for (let column = from.column; column <= to.column; column++) {
    // The agent overlaps this column from when it leaves the one before until it is in the next.
    const gone = column - from.column;
    const rowOnEntry = across === 0 ? 0 : (down * Math.max(0, gone - 1)) / across;
    const rowOnExit = across === 0 ? down : (down * Math.min(across, gone + 1)) / across;
    const bottom = from.row + Math.ceil(Math.max(rowOnEntry, rowOnExit));
    for (let row = from.row + Math.floor(Math.min(rowOnEntry, rowOnExit)); row <= bottom; row++) {
      worst = Math.max(worst, ground.costAt(column, row));
      if (worst === Infinity) return worst;
    }
  }
  return worst;
}

/** Keeps only the cells at which an agent must turn. A short cut never crosses dearer ground. */
export function smoothed(ground: Ground, path: readonly Cell[]): Cell[] {
  const corners: Cell[] = [path[0]];
  let cheapest = ground.costAt(path[0].column, path[0].row);
  for (let i = 1; i < path.length; i++) {
    const cost = ground.costAt(path[i].column, path[i].row);
    const next = path[i + 1];
    cheapest = Math.min(cheapest, cost, next ? ground.costAt(next.column, next.row) : Infinity);
    if (next && worstCostBetween(ground, corners[corners.length - 1], next) <= cheapest) continue;
    corners.push(path[i]);
    cheapest = cost;
  }
  return corners;
}
