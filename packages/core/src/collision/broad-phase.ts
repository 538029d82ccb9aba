import type { Rectangle } from '../maths/geometry';
import type { PairList } from './pair-list';

/** So few are quicker to test all against all. */
const FEW = 12;
const CELLS_PER_ITEM = 4;
/** Makes up for rounding when a place is folded onto the grid. */
const SLACK = 1 + 1e-6;

/** A neighbour on each side must be a different cell, so an axis has one cell or at least three. */
function cellsAlong(length: number, cell: number, most: number): number {
  const cells = Math.min(Math.floor(length / cell), most);
  return cells >= 3 ? cells : 1;
}

/**
 * Finds the pairs that may touch, in time linear in their number.
 *
 * Items are sorted into a grid whose edges are joined. In a wrapping world it is the wrap area, so the
 * seam needs no special case; otherwise it repeats across the plane, so far-flung items cost nothing.
 * Its cells fit the typical item. Larger ones look through the cells that they cover, and then meet
 * each other on a coarser grid.
 */
export class BroadPhase {
  /** By entity: the centre and half the side of a square round it. The caller fills these. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly reach: Float64Array;
  /** The entities to test. The caller fills it, and `findPairs` overwrites it. */
  readonly items: Int32Array;

  private readonly cellOf: Int32Array;
  /** Sorted by cell: the folded x, the folded y and the reach of each small item. */
  private readonly sorted: Float64Array;
  private readonly sortedIds: Int32Array;
  /** Where each cell's items start in the sorted lists. */
  private starts = new Int32Array(0);
  private columns = 1;
  private rows = 1;
  private readonly grid = { x: 0.5, y: 0.5, width: 0.5, height: 0.5, largest: 0.5 };

  constructor(
    capacity: number,
    private readonly pairs: PairList,
  ) {
    this.x = new Float64Array(capacity + 1);
    this.y = new Float64Array(capacity + 1);
    this.reach = new Float64Array(capacity + 1);
    this.items = new Int32Array(capacity);
    this.cellOf = new Int32Array(capacity);
    // The last slot is for the large item whose turn it is.
    this.sorted = new Float64Array(3 * capacity + 3);
    this.sortedIds = new Int32Array(capacity + 1);
  }

  findPairs(itemCount: number, wrap: Rectangle): void {
    const { items, pairs } = this;
    pairs.count = 0;
    let count = itemCount;
    while (count > FEW) {
      this.#fitGrid(count, wrap);
      const large = this.#sortSmallItems(count);
      const small = count - large;
      // Only sizes that aren't finite numbers get here.
      if (small === 0) break;
      this.#pairSmallItems(small);
      for (let i = 0; i < large; i++) this.#pairLargeItem(items[i], small);
      count = large;
    }
    for (let i = 1; i < count; i++) for (let j = 0; j < i; j++) pairs.push(items[i], items[j]);
  }

  #fitGrid(count: number, wrap: Rectangle): void {
    const { items, reach, grid } = this;
    let sum = 0;
    for (let i = 0; i < count; i++) sum += reach[items[i]];
    // No more than half of any numbers exceed twice their mean, so each round halves the items.
    const cell = (4 * SLACK * sum) / count || 1;
    const most = CELLS_PER_ITEM * count;
    const side = Math.floor(Math.sqrt(most));
    const wraps = wrap.width > 0;
    grid.x = wrap.x;
    grid.y = wrap.y;
    grid.width = wraps ? wrap.width : side * cell;
    grid.height = wraps ? wrap.height : side * cell;
    const roomy = Math.max(cell, Math.sqrt((grid.width * grid.height) / most));
    this.columns = cellsAlong(grid.width, roomy, most);
    this.rows = cellsAlong(grid.height, roomy, most);
    grid.largest = roomy / (2 * SLACK);
    const cells = this.columns * this.rows;
    if (this.starts.length < cells + 2) this.starts = new Int32Array(2 * cells + 2);
    this.starts.fill(0, 0, cells + 2);
  }

  /** A counting sort by cell. The large items are left at the front of `items`; returns how many. */
  #sortSmallItems(count: number): number {
    const { x, y, reach, items, cellOf, starts, sorted, sortedIds, columns, rows } = this;
    const { x: left, y: top, width, height, largest } = this.grid;
    const columnsPerUnit = columns / width;
    const rowsPerUnit = rows / height;
    for (let i = 0; i < count; i++) {
      const id = items[i];
      if (!(reach[id] <= largest)) {
        cellOf[i] = -1;
        continue;
      }
      let across = x[id] - left;
      let down = y[id] - top;
      if (!(across >= 0 && across < width)) across -= width * Math.floor(across / width);
      if (!(down >= 0 && down < height)) down -= height * Math.floor(down / height);
      x[id] = across;
      y[id] = down;
      const column = Math.min((across * columnsPerUnit) >>> 0, columns - 1);
      const cell = Math.min((down * rowsPerUnit) >>> 0, rows - 1) * columns + column;
      cellOf[i] = cell;
      starts[cell + 2]++;
    }
    for (let cell = 2, sum = 0, end = columns * rows + 2; cell < end; cell++) {
      sum += starts[cell];
      starts[cell] = sum;
    }
    let large = 0;
    for (let i = 0; i < count; i++) {
      const id = items[i];
      const cell = cellOf[i];
      if (cell < 0) {
        items[large++] = id;
        continue;
      }
      const place = starts[cell + 1]++;
      sorted[3 * place] = x[id];
      sorted[3 * place + 1] = y[id];
      sorted[3 * place + 2] = reach[id] * SLACK;
      sortedIds[place] = id;
    }
    return large;
  }

  /** Each item meets those after it in its cell, the cell to the right, and the three cells below. */
  #pairSmallItems(count: number): void {
    const { starts, sorted, sortedIds, pairs, columns, rows } = this;
    const columnsPerUnit = columns / this.grid.width;
    const rowsPerUnit = rows / this.grid.height;
    for (let i = 0; i < count; i++) {
      const x = sorted[3 * i];
      const y = sorted[3 * i + 1];
      const reach = sorted[3 * i + 2];
      const column = Math.min((x * columnsPerUnit) >>> 0, columns - 1);
      const row = Math.min((y * rowsPerUnit) >>> 0, rows - 1);
      const cell = row * columns + column;
      if (column === 0 || column === columns - 1 || row === rows - 1) {
        this.#pairOnEdge(i, column, row);
        continue;
      }
      // Away from the edges those cells are two unbroken spans, walked here as one.
      const beside = starts[cell + 2];
      const skip = starts[cell + columns - 1] - beside;
      for (let step = i + 1, end = starts[cell + columns + 2] - skip; step < end; step++) {
        const j = step + (skip & ((beside - 1 - step) >> 31));
        const apart = Math.abs(sorted[3 * j] - x);
        const below = Math.abs(sorted[3 * j + 1] - y);
        const near = reach + sorted[3 * j + 2];
        if ((+(apart <= near) & +(below <= near)) !== 0) pairs.push(sortedIds[i], sortedIds[j]);
      }
    }
  }

  #pairOnEdge(i: number, column: number, row: number): void {
    const { starts, columns, rows } = this;
    this.#pairWithSpan(i, i + 1, starts[row * columns + column + 1]);
    if (columns > 1) this.#pairWithCells(i, row, column + 1, 1);
    if (rows > 1) this.#pairWithCells(i, (row + 1) % rows, column - 1, 3);
  }

  #pairLargeItem(id: number, slot: number): void {
    const { sorted, columns, rows } = this;
    const { x: left, y: top, width, height, largest } = this.grid;
    const x = this.x[id] - left - width * Math.floor((this.x[id] - left) / width);
    const y = this.y[id] - top - height * Math.floor((this.y[id] - top) / height);
    sorted[3 * slot] = x;
    sorted[3 * slot + 1] = y;
    sorted[3 * slot + 2] = this.reach[id] * SLACK;
    this.sortedIds[slot] = id;
    const reach = (this.reach[id] + largest) * SLACK;
    const column = Math.floor(((x - reach) * columns) / width);
    const across = Math.min(Math.floor(((x + reach) * columns) / width) - column + 1, columns) | 0;
    const row = Math.floor(((y - reach) * rows) / height);
    const down = Math.min(Math.floor(((y + reach) * rows) / height) - row + 1, rows) | 0;
    const firstRow = ((row | 0) % rows) + rows;
    for (let i = 0; i < down; i++) {
      this.#pairWithCells(slot, (firstRow + i) % rows, column | 0, across);
    }
  }

  /** Meets `length` cells of one row, going round the edge if need be. */
  #pairWithCells(i: number, row: number, firstColumn: number, length: number): void {
    const { starts, columns } = this;
    const base = row * columns;
    const from = ((firstColumn % columns) + columns) % columns;
    const to = from + Math.min(length, columns);
    this.#pairWithSpan(i, starts[base + from], starts[base + Math.min(to, columns)]);
    if (to > columns) this.#pairWithSpan(i, starts[base], starts[base + to - columns]);
  }

  #pairWithSpan(i: number, from: number, to: number): void {
    const { sorted, sortedIds, pairs } = this;
    const { width, height } = this.grid;
    for (let j = from; j < to; j++) {
      const apart = Math.abs(sorted[3 * j] - sorted[3 * i]);
      const below = Math.abs(sorted[3 * j + 1] - sorted[3 * i + 1]);
      const near = sorted[3 * i + 2] + sorted[3 * j + 2];
      if ((apart <= near || width - apart <= near) && (below <= near || height - below <= near)) {
        pairs.push(sortedIds[i], sortedIds[j]);
      }
    }
  }
}
