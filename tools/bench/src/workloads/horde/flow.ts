import type { Vector } from '@playhead/core';
import { BUDGET, SIDE, TILE, targetAt } from './cave';

/** Whole numbers for a straight and a diagonal step, so that a ring of buckets can be the queue. */
const STRAIGHT = 5;
const DIAGONAL = 7;
const BUCKETS = 8;

/** A hand-written flow field, for the engines that have none. It knows that the cave's rim is rock. */
export class Flow {
  /** The direction that `steer` last found. */
  x = 0.5;
  y = 0.5;
  #tick = 0;
  #target: Vector = targetAt(0);
  /** By cell, the next cell on the way: 0 where none is known, and the cell itself at the target. */
  readonly #next = new Uint16Array(SIDE * SIDE);
  readonly #draft = new Uint16Array(SIDE * SIDE);
  readonly #costs = new Uint16Array(SIDE * SIDE);
  readonly #buckets = Array.from({ length: BUCKETS }, (): number[] => []);
  #cost = 0;
  #waiting = 0;

  constructor(private readonly tiles: ArrayLike<number>) {}

  update(): void {
    this.#target = targetAt(++this.#tick);
    if (this.#waiting === 0) {
      const cell = ((this.#target.y / TILE) | 0) * SIDE + ((this.#target.x / TILE) | 0);
      this.#costs.fill(0xffff);
      this.#cost = 0;
      this.#reach(cell, cell, 0);
    }
    for (let left = BUDGET; left > 0 && this.#waiting > 0; ) {
      const cell = this.#buckets[this.#cost % BUCKETS].pop();
      if (cell === undefined) {
        this.#cost++;
        continue;
      }
      this.#waiting--;
      if (this.#costs[cell] !== this.#cost) continue;
      this.#leave(cell);
      left--;
    }
    if (this.#waiting === 0) this.#next.set(this.#draft);
  }

  steer(x: number, y: number): void {
    const cell = ((y / TILE) | 0) * SIDE + ((x / TILE) | 0);
    const next = this.#next[cell] ?? 0;
    const across = (next === cell ? this.#target.x : ((next % SIDE) + 0.5) * TILE) - x;
    const down = (next === cell ? this.#target.y : (((next / SIDE) | 0) + 0.5) * TILE) - y;
    const scale = next === 0 ? 0 : 1 / (Math.sqrt(across * across + down * down) || 1);
    this.x = across * scale;
    this.y = down * scale;
  }

  #leave(cell: number): void {
    const { tiles } = this;
    for (let side = -1; side <= 1; side += 2) {
      if (!tiles[cell + side * SIDE]) this.#reach(cell + side * SIDE, cell, this.#cost + STRAIGHT);
      if (tiles[cell + side]) continue;
      this.#reach(cell + side, cell, this.#cost + STRAIGHT);
      for (let row = cell - SIDE; row <= cell + SIDE; row += 2 * SIDE) {
        if (!tiles[row] && !tiles[row + side]) this.#reach(row + side, cell, this.#cost + DIAGONAL);
      }
    }
  }

  #reach(cell: number, from: number, cost: number): void {
    if (cost >= this.#costs[cell]) return;
    this.#costs[cell] = cost;
    this.#draft[cell] = from;
    this.#buckets[cost % BUCKETS].push(cell);
    this.#waiting++;
  }
}
