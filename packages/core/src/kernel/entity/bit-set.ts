import type { Entity } from './entity';

/** A set of entity ids, one bit each. */
export class BitSet {
  readonly words: Int32Array;

  constructor(highestId: number) {
    this.words = new Int32Array(wordsFor(highestId));
  }

  has(id: number): boolean {
    return (this.words[id >>> 5] & (1 << id)) !== 0;
  }

  add(id: number): void {
    this.words[id >>> 5] |= 1 << id;
  }

  delete(id: number): void {
    this.words[id >>> 5] &= ~(1 << id);
  }
}

export function wordsFor(highestId: number): number {
  return (highestId >>> 5) + 1;
}

/** The id of the lowest bit that is set in the word at `index`. */
export function lowestId(index: number, word: number): Entity {
  return ((index << 5) + 31 - Math.clz32(word & -word)) as Entity;
}
