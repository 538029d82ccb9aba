import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { TAU } from '../../maths/geometry';
import { Hasher } from '../state/hasher';
import { byName } from '../state/plain-data';
import type { Resource } from '../state/resource';

/** Choices with their weights: `[[Coin, 9], [Gem, 1]]` gives a gem one time in ten. */
export type WeightedTable<T> = readonly (readonly [choice: T, weight: number])[];

/** A seeded stream of random numbers. */
export interface Random {
  /** A number from `min` up to, but not including, `max`. */
  range(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  /** 1 or -1. */
  sign(): number;
  /** A direction, in radians. */
  angle(): number;
  /** One of the items, each as likely as another. */
  pick<T>(items: readonly T[]): T;
  /** One of the table's choices, by weight. */
  weighted<T>(table: WeightedTable<T>): T;
  /** A copy of the items in random order. */
  shuffled<T>(items: readonly T[]): T[];
}

class Stream implements Random {
  constructor(readonly generator: RandomGenerator) {}

  range(min: number, max: number): number {
    return min + (max - min) * uniformFloat64(this.generator);
  }

  integer(min: number, max: number): number {
    if (!Number.isInteger(min) || !Number.isInteger(max) || min > max) {
      throw new Error(`random.integer needs two whole numbers in order, not ${min} and ${max}`);
    }
    return min + Math.floor(this.range(0, max - min + 1));
  }

  chance(probability: number): boolean {
    return this.range(0, 1) < probability;
  }

  sign(): number {
    return this.chance(0.5) ? 1 : -1;
  }

  angle(): number {
    return this.range(0, TAU);
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('random.pick needs at least one item');
    return items[Math.floor(this.range(0, items.length))];
  }

  weighted<T>(table: WeightedTable<T>): T {
    const rows = table.filter(([, weight]) => weight > 0);
    if (rows.length === 0) throw new Error('random.weighted needs a weight above 0');
    const total = rows.reduce((sum, [, weight]) => sum + weight, 0);
    let rest = this.range(0, total);
    let row = 0;
    for (; row < rows.length - 1 && rest >= rows[row][1]; row++) rest -= rows[row][1];
    return rows[row][0];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const other = this.integer(0, i);
      [result[i], result[other]] = [result[other], result[i]];
    }
    return result;
  }
}

function startStream(seed: number, name: string): Stream {
  const hasher = new Hasher();
  const state = [1, 2, 3, 4].map(() => {
    hasher.number(seed);
    hasher.text(name);
    return Number.parseInt(hasher.digest().slice(8), 16) | 0;
  });
  return new Stream(xoroshiro128plusFromState(state));
}

/** A stream apart from any world, for a level generator, a bot or a view. Systems use `world.random`. */
export function createRandom(seed: number, name = ''): Random {
  return startStream(seed, name);
}

export const Streams: Resource<Map<string, Stream>> = {
  name: 'RandomStreams',
  create: () => new Map(),
  copy: (streams) =>
    new Map([...streams].map(([name, { generator }]) => [name, new Stream(generator.clone())])),
  hash(streams, hasher): void {
    for (const [name, { generator }] of byName(streams)) {
      hasher.text(name);
      for (const word of generator.getState()) hasher.word(word);
    }
  },
  save: (streams) => [...streams].map(([name, { generator }]) => [name, generator.getState()]),
  load: (saved) =>
    new Map(
      (saved as [string, number[]][]).map(([name, state]) => [
        name,
        new Stream(xoroshiro128plusFromState(state)),
      ]),
    ),
};

export function streamOf(streams: Map<string, Stream>, seed: number, name: string): Random {
  let stream = streams.get(name);
  if (!stream) {
    stream = startStream(seed, name);
    streams.set(name, stream);
  }
  return stream;
}
