import type { Rectangle } from '../../maths/geometry';
import { CellGrid, type Centres } from './cell-grid';
import { PairList } from './pair-list';

/** So few are quicker to test all against all. */
const FEW = 12;

/**
 * Finds the pairs that may touch, in time linear in their number.
 *
 * The grid's cells fit the typical item. Larger ones look through the cells that they cover, and then
 * meet each other on a coarser grid.
 */
export class BroadPhase {
  /** In no order, and either way round. */
  readonly pairs = new PairList();
  /** By entity: half the side of a square round it. The caller fills it. */
  readonly reach: Float64Array;
  /** The entities to test. The caller fills it, and `findPairs` reorders it. */
  readonly items: Int32Array;
  /** The sum of the items' reaches, and the largest. The caller fills it. */
  readonly sizes = new Float64Array(2);
  readonly #grid: CellGrid;

  constructor(capacity: number, centres: Centres) {
    this.reach = new Float64Array(capacity + 1);
    this.items = new Int32Array(capacity);
    this.#grid = new CellGrid(this.items, centres, this.reach, this.pairs);
  }

  findPairs(itemCount: number, wrap: Rectangle): void {
    const { items, pairs, sizes } = this;
    pairs.count = 0;
    let count = itemCount;
    while (count > FEW) {
      const areAlike = sizes[0] < Infinity && sizes[1] * count <= 2 * sizes[0];
      const large = areAlike ? 0 : this.#setLargeAside(count);
      this.#grid.pair(large, count, sizes[1], wrap);
      // Only sizes that aren't positive, finite numbers fail to thin out.
      if (large === count) break;
      count = large;
      sizes[1] = Infinity;
    }
    for (let i = 1; i < count; i++) for (let j = 0; j < i; j++) pairs.push(items[i], items[j]);
  }

  /**
   * Moves the large items to the front, and returns how many they are. `sizes` is left with the sum of
   * their reaches, and the largest of the rest.
   */
  #setLargeAside(count: number): number {
    const { items, reach, sizes } = this;
    // No more than half of any numbers exceed twice their mean, so each round halves the items.
    const bound = sizes[0] < Infinity ? (2 * sizes[0]) / count : 0;
    let large = 0;
    sizes.fill(0);
    for (let i = 0; i < count; i++) {
      const id = items[i];
      const own = reach[id];
      if (own > bound) {
        items[i] = items[large];
        items[large++] = id;
        sizes[0] += own;
      } else if (own > sizes[1]) {
        sizes[1] = own;
      }
    }
    return large;
  }
}
