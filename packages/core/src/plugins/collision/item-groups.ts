import type { Range } from './cell-grid';

type Axis = 'x' | 'y';
type Filter = 'layer' | 'mask';

/** Each entity's `layer` and `mask`. */
export type Filters = Readonly<Record<Filter, Readonly<Record<number, number>>>>;

type Shapes = Readonly<Record<'radius' | 'width' | 'height', Readonly<Record<number, number>>>>;

/** Some items, and the largest and the mean of their reaches along each axis. */
export interface Group extends Range {
  readonly largest: Readonly<Record<Axis, number>>;
  readonly mean: Readonly<Record<Axis, number>>;
}

/** The two parts of a group. Where it was divided by size, the larger items come first. */
export type Parts = readonly [Group, Group];

/** Measures the entities of a list, and divides them into groups by reordering it. */
export class ItemGroups {
  /** By entity: half the width and half the height of a box round it. */
  readonly reachX: Float64Array;
  readonly reachY: Float64Array;
  /** The entities. Dividing a group reorders them. */
  readonly items: Int32Array;
  readonly #filters: Filters;

  constructor(capacity: number, filters: Filters) {
    this.reachX = new Float64Array(capacity + 1);
    this.reachY = new Float64Array(capacity + 1);
    this.items = new Int32Array(capacity);
    this.#filters = filters;
  }

  /** Makes colliders the items, and measures them on the way, which saves a pass over a crowd. */
  fill(entities: readonly number[], { radius, width, height }: Shapes): Group {
    const { items, reachX, reachY } = this;
    const to = entities.length;
    let largestX = 0;
    let largestY = 0;
    let sumX = 0;
    let sumY = 0;
    for (let item = 0; item < to; item++) {
      const id = entities[item];
      const across = radius[id] + width[id] / 2;
      const down = radius[id] + height[id] / 2;
      items[item] = id;
      reachX[id] = across;
      reachY[id] = down;
      if (across > largestX) largestX = across;
      if (down > largestY) largestY = down;
      sumX += across;
      sumY += down;
    }
    return {
      from: 0,
      to,
      largest: { x: largestX, y: largestY },
      mean: { x: sumX / to, y: sumY / to },
    };
  }

  measure(from: number, to: number): Group {
    const { items, reachX, reachY } = this;
    let largestX = 0;
    let largestY = 0;
    let sumX = 0;
    let sumY = 0;
    for (let item = from; item < to; item++) {
      const across = reachX[items[item]];
      const down = reachY[items[item]];
      if (across > largestX) largestX = across;
      if (down > largestY) largestY = down;
      sumX += across;
      sumY += down;
    }
    const mean = { x: sumX / (to - from), y: sumY / (to - from) };
    return { from, to, largest: { x: largestX, y: largestY }, mean };
  }

  /** Whether the layers and masks let any item of one group touch any of another. */
  mayMeet(one: Group, other: Group): boolean {
    return (
      (this.#bitsOf(one, 'layer') & this.#bitsOf(other, 'mask')) !== 0 &&
      (this.#bitsOf(other, 'layer') & this.#bitsOf(one, 'mask')) !== 0
    );
  }

  /** Parts from the rest any items that would more than double the cells needed to meet a partner. */
  splitOffOutsize(whole: Group, partner: Group): Parts | undefined {
    return (
      this.#splitBySize(whole, 'x', 2 * (whole.mean.x + partner.mean.x)) ??
      this.#splitBySize(whole, 'y', 2 * (whole.mean.y + partner.mean.y))
    );
  }

  /** Divides a group that crowds its grid: by any great difference in size, or else by layer or mask. */
  splitCrowd(whole: Group, partner: Group): Parts | undefined {
    // The limit stays finite, so that it parts endless colliders from the rest.
    const halfOfLargest = (axis: Axis): number =>
      Math.min(Number.MAX_VALUE, Math.max(whole.largest[axis], partner.largest[axis]) / 2);
    return (
      this.#splitBySize(whole, 'x', halfOfLargest('x')) ??
      this.#splitBySize(whole, 'y', halfOfLargest('y')) ??
      this.#splitByBit(whole, 'layer', this.#bitsOf(partner, 'mask')) ??
      this.#splitByBit(whole, 'mask', this.#bitsOf(partner, 'layer'))
    );
  }

  #splitBySize(whole: Group, axis: Axis, limit: number): Parts | undefined {
    if (!(whole.largest[axis] > limit)) return undefined;
    const reach = axis === 'x' ? this.reachX : this.reachY;
    return this.#split(whole, (id) => reach[id] > limit);
  }

  /** Divides by the lowest bit on which the items differ, among those that matter to their partners. */
  #splitByBit(whole: Group, filter: Filter, matter: number): Parts | undefined {
    const values = this.#filters[filter];
    const differing = this.#bitsOf(whole, filter, values[this.items[whole.from]]) & matter;
    const lowest = differing & -differing;
    return lowest === 0 ? undefined : this.#split(whole, (id) => (values[id] & lowest) !== 0);
  }

  /** Moves the items that pass a test to the front. Gives those and the rest, if there are both. */
  #split({ from, to }: Group, test: (id: number) => boolean): Parts | undefined {
    const { items } = this;
    let middle = from;
    for (let item = from; item < to; item++) {
      const id = items[item];
      if (!test(id)) continue;
      items[item] = items[middle];
      items[middle++] = id;
    }
    if (middle === from || middle === to) return undefined;
    return [this.measure(from, middle), this.measure(middle, to)];
  }

  /** The bits in which any of the items differs from `reference`. */
  #bitsOf({ from, to }: Group, filter: Filter, reference = 0): number {
    const values = this.#filters[filter];
    let bits = 0;
    for (let item = from; item < to; item++) bits |= values[this.items[item]] ^ reference;
    return bits;
  }
}
