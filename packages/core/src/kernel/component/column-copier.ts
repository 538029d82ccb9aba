import { type Column, frozen } from './column';
import type { FieldValue } from './field';

/** A list of numbers as bits, which tell -0 from 0 and find NaN equal to itself. */
function wordsOf(column: Column): Int32Array | undefined {
  if (Array.isArray(column)) return undefined;
  return new Int32Array(column.buffer, column.byteOffset, column.byteLength / 4);
}

// These two are alike, and kept apart because a loop that meets one kind of list is several times faster.
function startsWith(words: Int32Array, start: Int32Array): boolean {
  for (let at = 0; at < start.length; at++) if (words[at] !== start[at]) return false;
  return true;
}

function isSameList(list: readonly FieldValue[], copy: readonly FieldValue[]): boolean {
  for (let id = 0; id < copy.length; id++) if (list[id] !== copy[id]) return false;
  return true;
}

/**
 * Copies a column for snapshots, which never write to their copies. Most fields seldom change, and to
 * compare is quicker than to allocate. So the last copy serves again for as long as it is true.
 */
export class ColumnCopier {
  readonly #column: Column;
  readonly #words: Int32Array | undefined;
  #last: Column = [];
  #lastWords: Int32Array | undefined;
  #lent: Float64Array | Int32Array | undefined;

  constructor(column: Column) {
    this.#column = column;
    this.#words = wordsOf(column);
  }

  /** The column's first `length` values. */
  copy(length: number): Column {
    if (!this.#isLastTrue(length)) {
      const copy = this.#column.slice(0, length);
      this.keep(Array.isArray(copy) ? copy.map(frozen) : copy);
    }
    return this.#last;
  }

  /** A copy that is good only until the next call, and so is much quicker to make. */
  lend(length: number): Column {
    const column = this.#column;
    if (Array.isArray(column)) return this.copy(length);
    if (this.#lent && this.#lent.length >= length) this.#lent.set(column.subarray(0, length));
    else this.#lent = column.slice(0, 2 * length);
    return this.#lent;
  }

  /** Makes a copy the last, if it is of the same kind. Call it when the column was filled from one. */
  keep(copy: Column): void {
    if (copy === this.#last || copy.constructor !== this.#column.constructor) return;
    this.#last = copy;
    this.#lastWords = undefined;
  }

  #isLastTrue(length: number): boolean {
    const column = this.#column;
    const last = this.#last;
    if (last.length !== Math.min(length, column.length)) return false;
    if (!this.#words) return isSameList(column as FieldValue[], last as FieldValue[]);
    this.#lastWords ??= wordsOf(last);
    return this.#lastWords !== undefined && startsWith(this.#words, this.#lastWords);
  }
}
