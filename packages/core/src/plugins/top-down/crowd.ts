import type { Entity } from '../../kernel/entity/entity';
import type { World } from '../../kernel/world/world';
import { Position } from '../movement/movement';
import { Mover } from './mover';
import { Shoving } from './shoving';

/** Some of the crowd, by index, whose radii are alike enough to share a grid. */
interface SizeClass {
  readonly from: number;
  readonly to: number;
  readonly largest: number;
}

/**
 * Brings movers together with their neighbours, in time linear in their number.
 *
 * Each class of sizes is sorted into a square grid that repeats, so far-flung movers cost nothing.
 * Those of larger classes look through the cells that they cover.
 */
export class Crowd {
  /** After `solve`, it lists every mover with its results. */
  shoving = new Shoving(0);
  #unsorted = new Int32Array(0);
  #cells = new Int32Array(0);
  #sortedCells = new Int32Array(0);
  /** By cell, the index of its first mover. */
  #starts = new Int32Array(0);
  /** Cells along a side: a power of two. */
  #side = 0;

  solve(world: World, entities: readonly Entity[]): void {
    const count = this.#list(world, entities);
    const { shoving } = this;
    for (const { from, to, largest } of this.#classesOf(world, count)) {
      const perUnit = 1 / (2 * largest);
      this.#sort(world, from, to, perUnit);
      shoving.read(world, from, to);
      this.#meetNeighbours(from, to);
      for (let larger = 0; larger < from; larger++) this.#meetCovered(larger, perUnit);
    }
    shoving.shoveTouching();
    shoving.read(world, count, entities.length);
  }

  /** Lists those in the crowd to be sorted, and gives how many they are. The rest go after them. */
  #list(world: World, entities: readonly Entity[]): number {
    if (this.shoving.room < entities.length) {
      this.shoving = new Shoving(2 * entities.length);
      this.#unsorted = new Int32Array(2 * entities.length);
      this.#cells = new Int32Array(2 * entities.length);
      this.#sortedCells = new Int32Array(2 * entities.length);
    }
    const { isInCrowd } = world.store(Mover);
    let count = 0;
    for (let i = 0, last = entities.length; i < entities.length; i++) {
      if (isInCrowd[entities[i]]) this.#unsorted[count++] = entities[i];
      else this.shoving.entities[--last] = entities[i];
    }
    return count;
  }

  /** Puts the largest first. No more than half of any radii exceed twice their mean, so classes are few. */
  #classesOf(world: World, count: number): SizeClass[] {
    const radius = world.store(Mover).radius as Record<number, number>;
    const ids = this.#unsorted;
    const classes: SizeClass[] = [];
    for (let to = count; to > 0; ) {
      let sum = 0;
      for (let i = 0; i < to; i++) sum += radius[ids[i]];
      const bound = (2 * sum) / to;
      let from = 0;
      let largest = 0;
      for (let i = 0; i < to; i++) {
        const id = ids[i];
        if (radius[id] > bound) {
          ids[i] = ids[from];
          ids[from++] = id;
        } else if (radius[id] > largest) {
          largest = radius[id];
        }
      }
      classes.unshift({ from, to, largest });
      to = from;
    }
    return classes;
  }

  /** A counting sort by cell. */
  #sort(world: World, from: number, to: number, perUnit: number): void {
    const { x, y } = world.store(Position);
    const ids = this.#unsorted;
    const cells = this.#cells;
    const sorted = this.shoving.entities;
    let side = 4;
    while (side * side < 2 * (to - from)) side *= 2;
    const length = side * side + 2;
    if (this.#starts.length < length) this.#starts = new Int32Array(length);
    const starts = this.#starts.fill(0, 0, length);
    for (let i = from; i < to; i++) {
      const column = Math.floor(x[ids[i] as Entity] * perUnit) & (side - 1);
      const row = Math.floor(y[ids[i] as Entity] * perUnit) & (side - 1);
      cells[i] = row * side + column;
      starts[row * side + column + 2]++;
    }
    for (let cell = 0, sum = from; cell < length; cell++) {
      sum += starts[cell];
      starts[cell] = sum;
    }
    for (let i = from; i < to; i++) {
      const index = starts[cells[i] + 1]++;
      sorted[index] = ids[i];
      this.#sortedCells[index] = cells[i];
    }
    this.#side = side;
  }

  /** Each looks at the rest of its own cell, the next, and the three below, so a pair meets once. */
  #meetNeighbours(from: number, to: number): void {
    const { shoving } = this;
    const starts = this.#starts;
    const side = this.#side;
    for (let index = from; index < to; index++) {
      const own = this.#sortedCells[index];
      const column = own & (side - 1);
      // Away from the grid's sides, the cells of a row are one unbroken span.
      if (column > 0 && column < side - 1) {
        const below = (own + side) & (side * side - 1);
        shoving.meet(index, index + 1, starts[own + 2]);
        shoving.meet(index, starts[below - 1], starts[below + 2]);
      } else {
        const row = (own - column) / side;
        shoving.meet(index, index + 1, starts[own + 1]);
        this.#meetCell(index, column + 1, row);
        for (let step = -1; step <= 1; step++) this.#meetCell(index, column + step, row + 1);
      }
    }
  }

  #meetCovered(index: number, perUnit: number): void {
    const { x, y, radius } = this.shoving;
    // What is in the grid reaches half a cell at most.
    const reach = radius[index] * perUnit + 0.5;
    const left = Math.floor(x[index] * perUnit - reach);
    const top = Math.floor(y[index] * perUnit - reach);
    const span = Math.min(Math.ceil(2 * reach) + 1, this.#side);
    for (let row = 0; row < span; row++) {
      for (let column = 0; column < span; column++) this.#meetCell(index, left + column, top + row);
    }
  }

  #meetCell(index: number, column: number, row: number): void {
    const side = this.#side;
    const cell = (row & (side - 1)) * side + (column & (side - 1));
    this.shoving.meet(index, this.#starts[cell], this.#starts[cell + 1]);
  }
}
