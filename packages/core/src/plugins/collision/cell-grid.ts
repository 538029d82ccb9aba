import type { Rectangle } from '../../maths/geometry';
import type { PairList } from './pair-list';

/** A folded place is a 32-bit fraction of the grid's side, so overflow joins the edges at no cost. */
const WHOLE = 0x1_0000_0000;
/** A cell's number and 20 bits of the way across it must fit in 31 bits. */
const MOST_CELLS_ALONG = 2047;
const CELLS_PER_ITEM = 4;
/** Makes up for rounding when a place is folded onto the grid. */
const SLACK = 1.01;
/** Items are added a batch at a time, so that their searches stay in the cache. */
const BATCH_BITS = 9;
const BATCH = 1 << BATCH_BITS;

/** The places of entities, by id. */
export type Centres = Readonly<Record<'x' | 'y', Readonly<Record<number, number>>>>;

function cellsAlong(length: number, cell: number): number {
  return Math.max(2, Math.min(length / cell, MOST_CELLS_ALONG) | 0);
}

/** The cell beside the nearer side of a place's own. The place has 20 bits of fraction. */
function nearerNeighbour(place: number, cells: number): number {
  const cell = ((place >> 20) + ((place >> 18) & 2) - 1) | 0;
  return cell < 0 ? cells - 1 : cell === cells ? 0 : cell;
}

/**
 * Notes that an item, by its index in the batch, is to look along a chain. Returns the new number of
 * searches, which is the old one if the chain is empty.
 */
function enqueue(searches: Int32Array, count: number, index: number, chain: number): number {
  searches[count] = (chain << BATCH_BITS) | index;
  return (count - ((0 - chain) >> 31)) | 0;
}

/**
 * A grid whose edges are joined, with a chain of items in each cell. In a wrapping world it is the wrap
 * area, so the seam needs no special case; otherwise it repeats, so far-flung items cost nothing.
 *
 * Whether a cell is empty, a chain goes on or two items are near is a coin toss, and a processor pays
 * dearly for each wrong guess. So the loops write every entry, and count only those that they keep.
 */
export class CellGrid {
  /** Four words for each id: its folded x and y, the next id in its chain or 0, and its reach. */
  readonly #words: Int32Array;
  readonly #floats: Float32Array;
  readonly #searches = new Int32Array(4 * BATCH);
  /** World units in one step of a folded place, across and down. */
  readonly #unit = new Float64Array(2);
  /** By cell, the first id of its chain. */
  #heads = new Int32Array(0);
  #columns = 2;
  #rows = 2;
  readonly #items: Int32Array;
  readonly #centres: Centres;
  readonly #reach: Float64Array;
  readonly #pairs: PairList;

  constructor(items: Int32Array, centres: Centres, reach: Float64Array, pairs: PairList) {
    this.#items = items;
    this.#centres = centres;
    this.#reach = reach;
    this.#pairs = pairs;
    this.#words = new Int32Array(4 * reach.length);
    this.#floats = new Float32Array(this.#words.buffer);
  }

  /**
   * Pairs the first `count` items, except that the first `large` don't meet each other. The rest reach
   * no further than `largest`.
   */
  pair(large: number, count: number, largest: number, wrap: Rectangle): void {
    const most = CELLS_PER_ITEM * count;
    // Whatever a small item can touch is then in the two by two cells round it.
    const least = 4 * SLACK * largest || 1;
    const width = wrap.width || Math.sqrt(most) * least;
    const height = wrap.height || width;
    const cell = Math.max(least, Math.sqrt((width * height) / most));
    this.#columns = cellsAlong(width, cell);
    this.#rows = cellsAlong(height, cell);
    this.#unit[0] = width / WHOLE;
    this.#unit[1] = height / WHOLE;
    const cells = this.#columns * this.#rows;
    if (this.#heads.length < cells) this.#heads = new Int32Array(2 * cells);
    this.#heads.fill(0, 0, cells);
    for (let from = large; from < count; from += BATCH) {
      this.#search(from, this.#insert(from, Math.min(BATCH, count - from)));
    }
    for (let i = 0; i < large; i++) this.#visit(i);
  }

  /** Adds a batch. Each item is to search what is there before it; returns how many searches that is. */
  #insert(from: number, length: number): number {
    const items = this.#items;
    const reach = this.#reach;
    const { x, y } = this.#centres;
    const words = this.#words;
    const floats = this.#floats;
    const searches = this.#searches;
    const heads = this.#heads;
    const columns = this.#columns;
    const rows = this.#rows;
    const stepsX = 1 / this.#unit[0];
    const stepsY = 1 / this.#unit[1];
    let count = 0;
    for (let i = 0; i < length; i++) {
      const id = items[(from + i) | 0];
      const foldedX = (x[id] * stepsX) | 0;
      const foldedY = (y[id] * stepsY) | 0;
      const across = Math.imul(foldedX >>> 12, columns);
      const down = Math.imul(foldedY >>> 12, rows);
      const column = across >> 20;
      const row = Math.imul(down >> 20, columns);
      const sideColumn = nearerNeighbour(across, columns);
      const sideRow = Math.imul(nearerNeighbour(down, rows), columns);
      const own = heads[(row + column) | 0];
      const beside = heads[(row + sideColumn) | 0];
      const above = heads[(sideRow + column) | 0];
      const corner = heads[(sideRow + sideColumn) | 0];
      heads[(row + column) | 0] = id;
      words[id << 2] = foldedX;
      words[(id << 2) | 1] = foldedY;
      words[(id << 2) | 2] = own;
      floats[(id << 2) | 3] = reach[id];
      count = enqueue(searches, count, i, own);
      count = enqueue(searches, count, i, beside);
      count = enqueue(searches, count, i, above);
      count = enqueue(searches, count, i, corner);
    }
    return count;
  }

  /** Has a large item search every cell that it covers, row by row. It stays out of the grid. */
  #visit(index: number): void {
    const id = this.#items[index];
    const words = this.#words;
    const columns = this.#columns;
    const rows = this.#rows;
    words[4 * id] = this.#centres.x[id] * (1 / this.#unit[0]);
    words[4 * id + 1] = this.#centres.y[id] * (1 / this.#unit[1]);
    this.#floats[4 * id + 3] = this.#reach[id];
    const left = this.#edge(id, 0, columns, -1);
    const right = Math.min(this.#edge(id, 0, columns, 1), left + columns - 1);
    const top = this.#edge(id, 1, rows, -1);
    const bottom = Math.min(this.#edge(id, 1, rows, 1), top + rows - 1);
    for (let row = top; row <= bottom; row++) {
      const first = (row % rows) * columns;
      let count = 0;
      for (let column = left; column <= right; column++) {
        count = enqueue(this.#searches, count, 0, this.#heads[first + (column % columns)]);
      }
      this.#search(index, count);
    }
  }

  /** The furthest cell to search on one side of an item, one lap on so that it is never negative. */
  #edge(id: number, axis: number, cells: number, side: number): number {
    // What is in the grid reaches a quarter of a cell at most.
    const half = Math.min(this.#reach[id] / this.#unit[axis] + (0.3 * WHOLE) / cells, WHOLE);
    return ((((this.#words[4 * id + axis] >>> 0) + side * half) / WHOLE + 1) * cells) | 0;
  }

  /** Takes each search of a batch one link further, round after round, until every chain has ended. */
  #search(from: number, length: number): void {
    const items = this.#items;
    const pairs = this.#pairs;
    const words = this.#words;
    const floats = this.#floats;
    const searches = this.#searches;
    const unitX = this.#unit[0];
    const unitY = this.#unit[1];
    const rounding = 2 * (unitX + unitY);
    for (let count = length; count > 0; ) {
      const ids = pairs.reserve(count);
      let found = pairs.count;
      let kept = 0;
      for (let at = 0; at < count; at++) {
        const index = searches[at] & (BATCH - 1);
        const a = items[(from + index) | 0];
        const b = searches[at] >> BATCH_BITS;
        const apart = Math.abs(((words[a << 2] - words[b << 2]) | 0) * unitX);
        const below = Math.abs(((words[(a << 2) | 1] - words[(b << 2) | 1]) | 0) * unitY);
        const near = (floats[(a << 2) | 3] + floats[(b << 2) | 3]) * SLACK + rounding;
        kept = enqueue(searches, kept, index, words[(b << 2) | 2]);
        ids[found << 1] = a;
        ids[(found << 1) | 1] = b;
        found = (found + (+(apart <= near) & +(below <= near))) | 0;
      }
      pairs.count = found;
      count = kept;
    }
  }
}
