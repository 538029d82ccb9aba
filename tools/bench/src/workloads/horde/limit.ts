import { DT, type Trial } from '../trial';
import { digCave, proofOf, RADIUS, SIDE, SPEED, TILE } from './cave';
import { Flow } from './flow';

const TOUCH = 2 * RADIUS;
const COLUMNS = Math.ceil((SIDE * TILE) / TOUCH);
/** A chaser's numbers, in the order of the grid: x, y, heading (two), push (two), and how it is blocked. */
const WIDTH = 7;

/** It knows that all chasers are alike, slow, smaller than a tile, and inside the cave. */
export function createTrial(n: number): Trial {
  const cave = digCave(n);
  const { tiles } = cave.grid;
  const flow = new Flow(tiles);
  const x = Float64Array.from(cave.starts, (start) => start.x);
  const y = Float64Array.from(cave.starts, (start) => start.y);
  const cellOf = new Int32Array(n);
  const starts = new Int32Array(COLUMNS * COLUMNS + 2);
  const all = new Float64Array(WIDTH * n);

  function sortAndSteer(): void {
    starts.fill(0);
    for (let i = 0; i < n; i++) {
      cellOf[i] = ((y[i] / TOUCH) | 0) * COLUMNS + ((x[i] / TOUCH) | 0);
      starts[cellOf[i] + 2]++;
    }
    for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < n; i++) {
      const at = WIDTH * starts[cellOf[i] + 1]++;
      flow.steer(x[i], y[i]);
      all[at] = x[i];
      all[at + 1] = y[i];
      all[at + 2] = flow.x;
      all[at + 3] = flow.y;
      all[at + 4] = all[at + 5] = all[at + 6] = 0;
    }
  }

  function shove(a: number, from: number, to: number): void {
    for (let b = WIDTH * from; b < WIDTH * to; b += WIDTH) {
      const across = all[a] - all[b];
      const down = all[a + 1] - all[b + 1];
      const squared = across * across + down * down;
      if (squared >= TOUCH * TOUCH || squared === 0) continue;
      const overlap = TOUCH / Math.sqrt(squared) - 1;
      all[a + 4] += 0.25 * overlap * across;
      all[a + 5] += 0.25 * overlap * down;
      all[b + 4] -= 0.25 * overlap * across;
      all[b + 5] -= 0.25 * overlap * down;
      const blocking = (overlap * 5) / TOUCH;
      all[a + 6] = Math.max(all[a + 6], -blocking * (across * all[a + 2] + down * all[a + 3]));
      all[b + 6] = Math.max(all[b + 6], blocking * (across * all[b + 2] + down * all[b + 3]));
    }
  }

  /** Only the tiles beside the nearer sides of its own, and the corner between them, can touch it. */
  function keepOutOfWalls(i: number): void {
    const column = (x[i] / TILE + 0.5) | 0;
    const row = (y[i] / TILE + 0.5) | 0;
    const across = x[i] - column * TILE;
    const down = y[i] - row * TILE;
    const own = ((y[i] / TILE) | 0) * SIDE + ((x[i] / TILE) | 0);
    const sideX = across < 0 ? 1 : -1;
    const sideY = down < 0 ? 1 : -1;
    const isWallX = tiles[own + sideX] !== 0;
    const isWallY = tiles[own + sideY * SIDE] !== 0;
    if (isWallX && Math.abs(across) < RADIUS) x[i] = column * TILE - sideX * RADIUS;
    if (isWallY && Math.abs(down) < RADIUS) y[i] = row * TILE - sideY * RADIUS;
    if (isWallX || isWallY || tiles[own + sideX + sideY * SIDE] === 0) return;
    const scale = Math.max(1, RADIUS / Math.sqrt(across * across + down * down));
    x[i] = column * TILE + across * scale;
    y[i] = row * TILE + down * scale;
  }

  function shoveAndMove(): void {
    for (let i = 0; i < n; i++) {
      const at = WIDTH * i;
      const cell = ((all[at + 1] / TOUCH) | 0) * COLUMNS + ((all[at] / TOUCH) | 0);
      shove(at, i + 1, starts[cell + 2]);
      shove(at, starts[cell + COLUMNS - 1], starts[cell + COLUMNS + 2]);
      const step = SPEED * DT * Math.max(0, 1 - all[at + 6]);
      const kept = 3 / Math.max(3, Math.sqrt(all[at + 4] ** 2 + all[at + 5] ** 2));
      x[i] = all[at] + all[at + 2] * step + all[at + 4] * kept;
      y[i] = all[at + 1] + all[at + 3] * step + all[at + 5] * kept;
      keepOutOfWalls(i);
    }
  }

  return {
    tick(): void {
      flow.update();
      sortAndSteer();
      shoveAndMove();
    },
    proof: () =>
      proofOf(
        cave,
        Array.from(x, (across, i) => ({ x: across, y: y[i] })),
      ),
  };
}
