import type { Rectangle } from '../../maths/geometry';
import { CELLS_SEARCHED, CellGrid, type Centres } from './cell-grid';
import { type Filters, type Group, ItemGroups } from './item-groups';
import { PairList } from './pair-list';

/** So few are quicker to test all against all. */
const FEW = 12;

function sizeOf({ from, to }: Group): number {
  return to - from;
}

/**
 * Finds the pairs that may touch, in time linear in the items and the pairs.
 *
 * A grid's cells must fit its largest item. So items of very different sizes are divided into groups,
 * and each is paired with itself and with the other on a grid of its own. If a grid still proves
 * crowded, its items are divided further: by size, or else by layer and mask.
 */
export class BroadPhase {
  /** In no order, and either way round. A pair may come more than once. */
  readonly pairs = new PairList();
  readonly groups: ItemGroups;
  readonly #grid: CellGrid;
  #wrap: Rectangle = { x: 0, y: 0, width: 0, height: 0 };

  constructor(capacity: number, centres: Centres, filters: Filters) {
    this.groups = new ItemGroups(capacity, filters);
    this.#grid = new CellGrid(this.groups.items, centres, this.pairs);
  }

  /** Pairs the items of a group that starts the list. */
  findPairs(all: Group, wrap: Rectangle): void {
    const { pairs } = this;
    const { items } = this.groups;
    pairs.count = 0;
    this.#wrap = wrap;
    if (all.to > FEW) {
      this.#pair(all, all);
    } else {
      for (let i = 1; i < all.to; i++) for (let j = 0; j < i; j++) pairs.push(items[i], items[j]);
    }
  }

  /** Pairs the items of one group with those of another, or of the same. */
  #pair(one: Group, other: Group): void {
    const reach = { x: one.largest.x + other.largest.x, y: one.largest.y + other.largest.y };
    // Points, and lines that lie the same way, never overlap.
    if (reach.x === 0 || reach.y === 0 || this.#pairBySize(one, other)) return;
    const isFewer = sizeOf(one) < sizeOf(other);
    const handOver = (): boolean => this.#pairCrowd(one, other);
    this.#grid.pair(isFewer ? one : other, isFewer ? other : one, reach, this.#wrap, handOver);
  }

  /** Pairs any outsize items apart from the rest. Returns false, having done nothing, if there are none. */
  #pairBySize(one: Group, other: Group): boolean {
    const parts = this.groups.splitOffOutsize(one, other);
    if (one !== other) {
      const ofOther = parts ? undefined : this.groups.splitOffOutsize(other, one);
      for (const part of parts ?? ofOther ?? []) this.#pair(part, parts ? other : one);
      return (parts ?? ofOther) !== undefined;
    }
    if (!parts) return false;
    const [large, small] = parts;
    this.#pair(large, large);
    this.#pair(small, small);
    if (!this.#cover(large, small)) this.#pair(large, small);
    return true;
  }

  /**
   * Has each large item search the cells that it covers, while the small ones are still in the grid.
   * Returns false if a grid of their own would be quicker. With one large item in a hundred, this saves
   * an eighth of a tick.
   */
  #cover(large: Group, small: Group): boolean {
    const { items, reachX, reachY } = this.groups;
    const grid = this.#grid;
    const { x, y } = small.largest;
    const reach = { x: large.largest.x + x, y: large.largest.y + y };
    const cells = sizeOf(large) * grid.cellsWithin(reach);
    if (grid.held !== small || !(cells <= CELLS_SEARCHED * sizeOf(small))) return false;
    for (let item = large.from; item < large.to; item++) {
      reach.x = reachX[items[item]] + x;
      reach.y = reachY[items[item]] + y;
      grid.cover(item, reach);
    }
    return true;
  }

  /** Pairs in parts what crowds a grid. Returns false, having done nothing, if it can't be divided. */
  #pairCrowd(one: Group, other: Group): boolean {
    const { groups } = this;
    if (!groups.mayMeet(one, other)) return true;
    const ofOne = groups.splitCrowd(one, other);
    const parts = ofOne ?? (one === other ? undefined : groups.splitCrowd(other, one));
    if (!parts) return false;
    for (const part of parts) {
      const partner = one === other ? part : ofOne ? other : one;
      if (groups.mayMeet(part, partner)) this.#pair(part, partner);
    }
    if (one === other && groups.mayMeet(...parts)) this.#pair(...parts);
    return true;
  }
}
