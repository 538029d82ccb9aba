import type { Entity } from '../../kernel/entity/entity';
import { IDS } from '../../kernel/entity/entity';
import type { World } from '../../kernel/world/world';
import type { Vector } from '../../maths/geometry';
import { Elevation } from '../elevation/elevation';
import { levelSpan, type Span, WHOLE_TICK } from '../elevation/level-span';
import { Position, Velocity } from '../movement/movement';
import { WrapArea, Wraps } from '../movement/wrap-around';
import { BroadPhase } from './broad-phase';
import { Collider, Swept } from './collider';
import { PairList } from './pair-list';
import { entryTime, isWithin, type RoundedBox } from './rounded-box';

/** Finds which colliders touch now. */
export class Detector {
  /** The pairs that touch, in ascending order. */
  readonly pairs = new PairList();
  /** For each swept pair, by `first * IDS + second`, how far into the tick it met. */
  readonly times = new Map<number, number>();
  readonly #broadPhase: BroadPhase;
  /** By entity; 1 only while a tick's pairs are being found. */
  readonly #isSwept: Uint8Array;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.#broadPhase = new BroadPhase(world.capacity, world.store(Position), world.store(Collider));
    this.#isSwept = new Uint8Array(world.capacity + 1);
  }

  detect(): void {
    const world = this.#world;
    const entities = world.query(Position, Collider);
    const swept = world.query(Position, Collider, Swept, Velocity);
    const { groups } = this.#broadPhase;
    const still = groups.fill(entities, world.store(Collider));
    this.#stretch(swept);
    const all = swept.length > 0 ? groups.measure(0, entities.length) : still;
    this.#broadPhase.findPairs(all, world.resource(WrapArea));
    this.#keepTouching();
    for (const entity of swept) this.#isSwept[entity] = 0;
    this.pairs.sort(entities.at(-1) ?? 0);
    this.pairs.dropRepeats();
  }

  #stretch(swept: readonly Entity[]): void {
    const { reachX, reachY } = this.#broadPhase.groups;
    const { x, y } = this.#world.store(Velocity);
    for (const entity of swept) {
      reachX[entity] += Math.abs(x[entity]) * this.#world.dt;
      reachY[entity] += Math.abs(y[entity]) * this.#world.dt;
      this.#isSwept[entity] = 1;
    }
  }

  #keepTouching(): void {
    const world = this.#world;
    const { pairs } = this;
    const { ids, count } = this.#broadPhase.pairs;
    const isSwept = this.#isSwept;
    const { x, y } = world.store(Position);
    const { radius, width, height, layer, mask } = world.store(Collider);
    const wrap = world.resource(WrapArea);
    const halfWidth = wrap.width / 2 || Infinity;
    const halfHeight = wrap.height / 2 || Infinity;
    const hasHeights = world.query(Elevation).length > 0;
    pairs.count = 0;
    if (this.times.size > 0) this.times.clear();
    for (let i = 0; i < 2 * count; i += 2) {
      const a = Math.min(ids[i], ids[i + 1]) as Entity;
      const b = Math.max(ids[i], ids[i + 1]) as Entity;
      if ((layer[a] & mask[b]) === 0 || (layer[b] & mask[a]) === 0) continue;
      let across = x[a] - x[b];
      let down = y[a] - y[b];
      const isFar = Math.abs(across) > halfWidth || Math.abs(down) > halfHeight;
      if (isFar && (world.has(a, Wraps) || world.has(b, Wraps))) {
        across -= wrap.width * Math.round(across / wrap.width);
        down -= wrap.height * Math.round(down / wrap.height);
      }
      const sumX = (width[a] + width[b]) / 2;
      const sumY = (height[a] + height[b]) / 2;
      const sumRadius = radius[a] + radius[b];
      // The common case passes bare numbers, so that a steady tick allocates nothing.
      if (isSwept[a] | isSwept[b]) {
        const sum = { halfWidth: sumX, halfHeight: sumY, radius: sumRadius };
        const span = hasHeights ? levelSpan(world, a, b) : WHOLE_TICK;
        if (span) this.#sweep(a, b, sum, { x: across, y: down }, span);
      } else if (
        isWithin(Math.abs(across) - sumX, Math.abs(down) - sumY, sumRadius) &&
        (!hasHeights || levelSpan(world, a, b))
      ) {
        pairs.push(a, b);
      }
    }
  }

  /** Only what is `Swept` is taken back along its way; anything else stands where it ended. */
  #sweep(a: Entity, b: Entity, sum: RoundedBox, offset: Vector, [from, to]: Span): void {
    const world = this.#world;
    const isSwept = this.#isSwept;
    const { x, y } = world.store(Velocity);
    const way = {
      x: ((isSwept[a] ? x[a] : 0) - (isSwept[b] ? x[b] : 0)) * world.dt,
      y: ((isSwept[a] ? y[a] : 0) - (isSwept[b] ? y[b] : 0)) * world.dt,
    };
    const start = { x: offset.x - way.x * (1 - from), y: offset.y - way.y * (1 - from) };
    const time = entryTime(sum, start, { x: way.x * (to - from), y: way.y * (to - from) });
    if (time === Infinity) return;
    this.times.set(a * IDS + b, from + time * (to - from));
    this.pairs.push(a, b);
  }
}
