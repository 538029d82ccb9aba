import type { Entity } from '../../kernel/entity/entity';
import type { World } from '../../kernel/world/world';
import { Position, Velocity } from '../movement/movement';
import { Mover } from './mover';

/** How much of an overlap is undone in a tick. Undoing all of it makes a packed crowd shiver. */
const STIFFNESS = 0.5;
/** A mover stops walking into an equal that it overlaps by this share of their two radii. */
const BLOCKING_OVERLAP = 0.2;
/** Bounds the work where a whole crowd stands on one spot. It spreads out over the next ticks. */
const MOST_AT_ONCE = 48;
/** How many touching pairs are gathered before they are dealt with. */
const BATCH = 512;

/** Unlike `Math.max` it has no branch, which in a crowd would be guessed wrong half of the time. */
function larger(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) / 2;
}

/** What movers do to each other. They are listed with neighbours side by side, for the cache's sake. */
export class Shoving {
  readonly entities: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
  /** The results: how far others push each, and how much they stand in its way, where 1 is fully. */
  readonly pushX: Float64Array;
  readonly pushY: Float64Array;
  readonly blocked: Float64Array;
  readonly #mass: Float64Array;
  /** The direction that each is going in, of length 1 or 0. */
  readonly #headingX: Float64Array;
  readonly #headingY: Float64Array;
  /** Pairs that touch, as two indices each. */
  readonly #pairs = new Int32Array(2 * (BATCH + MOST_AT_ONCE));
  #pairCount = 0;

  constructor(readonly room: number) {
    const numbers = (): Float64Array => new Float64Array(room);
    this.entities = new Int32Array(room);
    this.x = numbers();
    this.y = numbers();
    this.radius = numbers();
    this.pushX = numbers();
    this.pushY = numbers();
    this.blocked = numbers();
    this.#mass = numbers();
    this.#headingX = numbers();
    this.#headingY = numbers();
  }

  /** Reads the components of the entities from one index up to another. */
  read(world: World, from: number, to: number): void {
    const { radius, mass } = world.store(Mover);
    const { x, y } = world.store(Position);
    const { x: speedX, y: speedY } = world.store(Velocity);
    for (let i = from; i < to; i++) {
      const entity = this.entities[i] as Entity;
      const squared = speedX[entity] * speedX[entity] + speedY[entity] * speedY[entity];
      const scale = squared === 0 ? 0 : 1 / Math.sqrt(squared);
      this.x[i] = x[entity];
      this.y[i] = y[entity];
      this.radius[i] = radius[entity];
      this.#mass[i] = mass[entity];
      this.#headingX[i] = speedX[entity] * scale;
      this.#headingY[i] = speedY[entity] * scale;
    }
    for (const results of [this.pushX, this.pushY, this.blocked]) results.fill(0, from, to);
  }

  /** Has one mover meet those from one index up to another. */
  meet(a: number, from: number, to: number): void {
    const { x, y, radius } = this;
    const pairs = this.#pairs;
    const ownX = x[a];
    const ownY = y[a];
    const ownRadius = radius[a];
    const end = Math.min(to, from + MOST_AT_ONCE);
    let count = this.#pairCount;
    for (let b = from; b < end; b++) {
      const across = ownX - x[b];
      const down = ownY - y[b];
      const touching = ownRadius + radius[b];
      // Every pair is written, and only one that touches is kept: the processor can't guess a branch here.
      pairs[2 * count] = a;
      pairs[2 * count + 1] = b;
      count += +(across * across + down * down < touching * touching);
    }
    this.#pairCount = count;
    if (count >= BATCH) this.shoveTouching();
  }

  /** Adds to the results what the pairs that have met do to each other. */
  shoveTouching(): void {
    const pairs = this.#pairs;
    for (let i = 0; i < this.#pairCount; i++) this.#shove(pairs[2 * i], pairs[2 * i + 1]);
    this.#pairCount = 0;
  }

  #shove(a: number, b: number): void {
    const { pushX, pushY, blocked } = this;
    let across = this.x[a] - this.x[b];
    let down = this.y[a] - this.y[b];
    const touching = this.radius[a] + this.radius[b];
    const distance = Math.sqrt(across * across + down * down);
    if (distance === 0) {
      // Two on one spot part in a direction that their places in the list decide.
      across = ((a * 7 + b * 3) % 16) - 7.5;
      down = ((a * 5 + b * 11) % 14) - 6.5;
    }
    const overlap = (touching - distance) / (distance || Math.sqrt(across * across + down * down));
    const share = this.#mass[b] / (this.#mass[a] + this.#mass[b]);
    // Each one's part of the way out of the overlap.
    const outOfB = overlap * share;
    const outOfA = outOfB - overlap;
    pushX[a] += STIFFNESS * across * outOfB;
    pushY[a] += STIFFNESS * down * outOfB;
    pushX[b] += STIFFNESS * across * outOfA;
    pushY[b] += STIFFNESS * down * outOfA;
    // Those behind wait, or their steps would add up and crush those in front into one heap.
    const perUnit = -2 / (BLOCKING_OVERLAP * touching);
    const aheadOfA = perUnit * outOfB * (across * this.#headingX[a] + down * this.#headingY[a]);
    const aheadOfB = perUnit * outOfA * (across * this.#headingX[b] + down * this.#headingY[b]);
    blocked[a] = larger(blocked[a], aheadOfA);
    blocked[b] = larger(blocked[b], aheadOfB);
  }
}
