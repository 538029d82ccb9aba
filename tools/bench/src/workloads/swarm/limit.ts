import { DT, sumOf, type Trial } from '../trial';
import { type Field, RADIUS } from './circles';

/** The quickest of the sides from 8 to 32. */
const CELL = 16;
const TOUCH = (2 * RADIUS) ** 2;

/** It knows that all circles are alike, and only counts the pairs. */
export function createTrial({ side, circles }: Field): Trial {
  const n = circles.length;
  const x = Float64Array.from(circles, (circle) => circle.x);
  const y = Float64Array.from(circles, (circle) => circle.y);
  const vx = Float64Array.from(circles, (circle) => circle.vx);
  const vy = Float64Array.from(circles, (circle) => circle.vy);
  const columns = Math.max(3, Math.floor(side / CELL));
  const perUnit = columns / side;
  const cellOf = new Int32Array(n);
  const starts = new Int32Array(columns * columns + 2);
  const sorted = new Float64Array(2 * n);
  let pairs = 0;

  function moveAndCount(): void {
    starts.fill(0);
    for (let i = 0; i < n; i++) {
      let across = x[i] + vx[i] * DT;
      let down = y[i] + vy[i] * DT;
      if (across < 0) across += side;
      else if (across >= side) across -= side;
      if (down < 0) down += side;
      else if (down >= side) down -= side;
      x[i] = across;
      y[i] = down;
      const cell = ((down * perUnit) | 0) * columns + ((across * perUnit) | 0);
      cellOf[i] = cell;
      starts[cell + 2]++;
    }
  }

  function sort(): void {
    for (let cell = 2, sum = 0; cell < starts.length; cell++) {
      sum = (sum + starts[cell]) | 0;
      starts[cell] = sum;
    }
    for (let i = 0; i < n; i++) {
      const at = 2 * starts[cellOf[i] + 1]++;
      sorted[at] = x[i];
      sorted[at + 1] = y[i];
    }
  }

  function countOnEdge(i: number, column: number, row: number): number {
    let found = 0;
    // Its own cell, the next, and the three below.
    for (let step = 1; step <= 5; step++) {
      const cell =
        ((row + Math.floor(step / 3)) % columns) * columns +
        ((column + (step % 3) - 1 + columns) % columns);
      for (let j = step === 1 ? i + 1 : starts[cell]; j < starts[cell + 1]; j++) {
        const across = Math.abs(sorted[2 * j] - sorted[2 * i]);
        const down = Math.abs(sorted[2 * j + 1] - sorted[2 * i + 1]);
        found += +(Math.min(across, side - across) ** 2 + Math.min(down, side - down) ** 2 < TOUCH);
      }
    }
    return found;
  }

  function countPairs(): number {
    let found = 0;
    for (let i = 0; i < n; i++) {
      const ownX = sorted[2 * i];
      const ownY = sorted[2 * i + 1];
      const column = (ownX * perUnit) | 0;
      const row = (ownY * perUnit) | 0;
      if (column === 0 || column === columns - 1 || row === columns - 1) {
        found += countOnEdge(i, column, row);
        continue;
      }
      // The five cells are two unbroken spans, walked as one to spare the processor a wrong guess.
      const cell = row * columns + column;
      const beside = starts[cell + 2];
      const skip = starts[cell + columns - 1] - beside;
      for (let step = i + 1, end = starts[cell + columns + 2] - skip; step < end; step++) {
        const j = step + (skip & ((beside - 1 - step) >> 31));
        const across = sorted[2 * j] - ownX;
        const down = sorted[2 * j + 1] - ownY;
        found += +(across * across + down * down < TOUCH);
      }
    }
    return found;
  }

  return {
    tick(): void {
      moveAndCount();
      sort();
      pairs = countPairs();
    },
    proof: () => ({ places: sumOf(x.keys(), (i) => x[i] + y[i]), pairs }),
  };
}
