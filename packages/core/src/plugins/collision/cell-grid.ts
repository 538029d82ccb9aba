import type { Rectangle, Vector } from '../../maths/geometry';
import { cellBeside, GridAxis, halfCellAt, SLACK } from './grid-axis';
import type { PairList } from './pair-list';

/** The places of entities, by id. */
export type Centres = Readonly<Record<'x' | 'y', Readonly<Record<number, number>>>>;

/** The items from the index `from` up to, but without, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The table has at least this many slots for each item. */
const SLOTS_PER_ITEM = 4;
/** Rows that start this share of the table apart, the golden section, spread over it most evenly. */
const ROW_SHARE = 0.382;
/** A grid is crowded once it has tested more pairs than this for each item. */
const CROWDED = 8;
/** How many cells an item of ordinary size searches. */
export const CELLS_SEARCHED = 4;
/** Items search a batch at a time, so that their searches stay in the processor's cache. */
const BATCH_BITS = 9;
const BATCH = 1 << BATCH_BITS;
/** Batches start small and double, so that little is spent on finding a grid crowded. */
const FIRST_BATCH = 32;

/** Notes that a seeker is to go along a chain. Returns the new count, or the old if the chain is empty. */
function enqueue(searches: Int32Array, count: number, seeker: number, chain: number): number {
  searches[count] = (chain << BATCH_BITS) | seeker;
  const isAnyone = (0 - chain) >>> 31;
  return count + isAnyone;
}

/**
 * A spatial hash. A cell is twice as wide as the reach, so all that an item can touch is in the two by
 * two cells round it. Cells share the slots of a table, each of which starts a chain of entities, so
 * empty space costs nothing.
 *
 * Whether a cell is empty, a chain goes on or two items are near is a coin toss, and a processor pays
 * dearly for each wrong guess. So the loops don't branch on these: they write every entry, and count
 * only those that they keep.
 */
export class CellGrid {
  /** The items that the last `pair` left in the grid, unless it stopped early. */
  held: Range | undefined;
  readonly #across = new GridAxis();
  readonly #down = new GridAxis();
  /** By slot, the first entity of its chain, or 0. */
  #heads = new Int32Array(0);
  /** One less than a power of two, so that it masks a cell's number down to its slot. */
  #lastSlot = 0;
  /** The slots from one row to the next. */
  #rowStep = 1;
  /** By entity, the next in its chain, or 0. */
  readonly #next: Int32Array;
  /** Each holds the next entity to test, and in its low bits the seeker's place in the batch. */
  readonly #searches = new Int32Array(CELLS_SEARCHED * BATCH);
  readonly #items: Int32Array;
  readonly #centres: Centres;
  readonly #pairs: PairList;

  constructor(items: Int32Array, centres: Centres, pairs: PairList) {
    this.#items = items;
    this.#centres = centres;
    this.#pairs = pairs;
    this.#next = new Int32Array(items.length + 1);
  }

  /**
   * Pairs each seeker with the held items within `reach` of it; the two may be the same range. If the
   * grid proves crowded, it calls `handOver` once, and stops if that returns true.
   */
  pair(held: Range, seekers: Range, reach: Vector, wrap: Rectangle, handOver: () => boolean): void {
    this.#across.fit(reach.x, wrap.x, wrap.width);
    this.#down.fit(reach.y, wrap.y, wrap.height);
    this.#clear(seekers.to - seekers.from);
    const areSame = held === seekers;
    for (let from = held.from; from < held.to && !areSame; from += BATCH) {
      this.#visit(from, Math.min(from + BATCH, held.to), true);
    }
    const pairs = this.#pairs;
    const foundBefore = pairs.count;
    let tests = 0;
    let hasAsked = false;
    for (let from = seekers.from, to = from; from < seekers.to; from = to) {
      const done = from - seekers.from;
      if (!hasAsked && tests > CROWDED * done) {
        // Whoever takes over finds these pairs again.
        const found = pairs.count;
        pairs.count = foundBefore;
        if (handOver()) return;
        pairs.count = found;
        hasAsked = true;
      }
      to = Math.min(from + Math.min(FIRST_BATCH + done, BATCH), seekers.to);
      tests += this.#search(from, this.#visit(from, to, areSame), reach);
    }
    this.held = held;
  }

  /** How many cells `cover` searches for an item. */
  cellsWithin(reach: Vector): number {
    return this.#across.cellsWithin(reach.x) * this.#down.cellsWithin(reach.y);
  }

  /** Pairs an item that is too large for the cells with the held items within `reach` of it. */
  cover(item: number, reach: Vector): void {
    const across = this.#across;
    const down = this.#down;
    const searches = this.#searches;
    const id = this.#items[item];
    const firstColumn = across.cellAt(this.#centres.x[id] - SLACK * reach.x);
    const columns = across.cellsWithin(reach.x);
    let row = down.cellAt(this.#centres.y[id] - SLACK * reach.y);
    let count = 0;
    for (let rowsLeft = down.cellsWithin(reach.y); rowsLeft > 0; rowsLeft--) {
      const rowStart = Math.imul(row, this.#rowStep);
      for (let column = firstColumn, left = columns; left > 0; left--) {
        count = enqueue(searches, count, 0, this.#heads[(rowStart + column) & this.#lastSlot]);
        if (++column === across.cells) column = 0;
        if (count < searches.length) continue;
        this.#search(item, count, reach);
        count = 0;
      }
      if (++row === down.cells) row = 0;
    }
    this.#search(item, count, reach);
  }

  #clear(itemCount: number): void {
    const slotCount = 1 << (32 - Math.clz32(SLOTS_PER_ITEM * itemCount));
    if (this.#heads.length < slotCount) this.#heads = new Int32Array(slotCount);
    const cellCount = this.#across.cells * this.#down.cells;
    this.#heads.fill(0, 0, Math.min(cellCount, slotCount));
    this.#lastSlot = slotCount - 1;
    // A small wrap area fits the table whole. Otherwise an odd step visits every slot before any again.
    this.#rowStep = cellCount <= slotCount ? this.#across.cells : (slotCount * ROW_SHARE) | 1;
    this.held = undefined;
  }

  /**
   * Starts a search of the four cells round each item of a batch, and returns how many have anything
   * in them. An item that `joins` its cell does so afterwards, so that each pair is found from one end.
   */
  #visit(from: number, to: number, joins: boolean): number {
    const { x, y } = this.#centres;
    const { cells: columns, start: left, halfCellsPerUnit: perX } = this.#across;
    const { cells: rows, start: top, halfCellsPerUnit: perY } = this.#down;
    const items = this.#items;
    const heads = this.#heads;
    const next = this.#next;
    const searches = this.#searches;
    const lastSlot = this.#lastSlot;
    const rowStep = this.#rowStep;
    let count = 0;
    for (let seeker = 0; seeker < to - from; seeker++) {
      const id = items[from + seeker];
      const halfColumn = halfCellAt((x[id] - left) * perX, columns);
      const halfRow = halfCellAt((y[id] - top) * perY, rows);
      const column = halfColumn >> 1;
      const row = Math.imul(halfRow >> 1, rowStep);
      const otherColumn = cellBeside(halfColumn, columns);
      const otherRow = Math.imul(cellBeside(halfRow, rows), rowStep);
      const slot = (row + column) & lastSlot;
      const own = heads[slot];
      const beside = heads[(row + otherColumn) & lastSlot];
      const aboveOrBelow = heads[(otherRow + column) & lastSlot];
      const diagonal = heads[(otherRow + otherColumn) & lastSlot];
      if (joins) {
        next[id] = own;
        heads[slot] = id;
      }
      count = enqueue(searches, count, seeker, own);
      count = enqueue(searches, count, seeker, beside);
      count = enqueue(searches, count, seeker, aboveOrBelow);
      count = enqueue(searches, count, seeker, diagonal);
    }
    return count;
  }

  /** Takes each search one link further, round after round, to its chain's end. Returns the tests made. */
  #search(from: number, searchCount: number, reach: Vector): number {
    const { x, y } = this.#centres;
    // Two may touch if they are no further apart than `near` or, across a seam, no nearer than `far`.
    const nearX = SLACK * reach.x;
    const nearY = SLACK * reach.y;
    const farX = this.#across.lap - nearX;
    const farY = this.#down.lap - nearY;
    const items = this.#items;
    const next = this.#next;
    const searches = this.#searches;
    const pairs = this.#pairs;
    let tests = 0;
    for (let count = searchCount; count > 0; ) {
      const ids = pairs.reserve(count);
      let found = pairs.count;
      let kept = 0;
      for (let at = 0; at < count; at++) {
        const seeker = searches[at] & (BATCH - 1);
        const a = items[from + seeker];
        const b = searches[at] >> BATCH_BITS;
        const across = Math.abs(x[a] - x[b]);
        const down = Math.abs(y[a] - y[b]);
        ids[2 * found] = a;
        ids[2 * found + 1] = b;
        found += (+(across <= nearX) | +(across >= farX)) & (+(down <= nearY) | +(down >= farY));
        kept = enqueue(searches, kept, seeker, next[b]);
      }
      pairs.count = found;
      tests += count;
      count = kept;
    }
    return tests;
  }
}
