import { Elevation } from '../elevation/elevation';
import { levelSpan, type Span, WHOLE_TICK } from '../elevation/level-span';
import type { Entity } from '../entity/entity';
import { IDS } from '../entity/entity';
import { shortestWay } from '../maths/geometry';
import { Position, Velocity } from '../movement/movement';
import { WrapArea, Wraps } from '../movement/wrap-around';
import type { World } from '../world/world';
import { BroadPhase } from './broad-phase';
import { Collider, Swept } from './collider';
import { PairList } from './pair-list';
import { contains, entryTime } from './rounded-box';

/** Finds which colliders touch now. */
export class Detector {
  /** The pairs that touch, in ascending order. */
  readonly pairs = new PairList();
  /** For each swept pair, by `first * IDS + second`, how far into the tick it met. */
  readonly times = new Map<number, number>();
  private readonly candidates = new PairList();
  private readonly broadPhase: BroadPhase;
  private readonly isSwept: Uint8Array;
  // Reused for every pair, so that a steady tick allocates nothing.
  private readonly sum = { halfWidth: 0.5, halfHeight: 0.5, radius: 0.5 };
  private readonly offset = { x: 0.5, y: 0.5 };

  constructor(private readonly world: World) {
    this.broadPhase = new BroadPhase(world.capacity, this.candidates);
    this.isSwept = new Uint8Array(world.capacity + 1);
  }

  detect(): void {
    const entities = this.world.query(Position, Collider);
    this.measure(entities);
    this.stretchSwept();
    this.broadPhase.findPairs(entities.length, this.world.resource(WrapArea));
    this.keepTouching();
    this.pairs.sort(entities.at(-1) ?? 0);
  }

  private measure(entities: readonly Entity[]): void {
    const { x, y, reach, items } = this.broadPhase;
    const { isSwept } = this;
    const { x: atX, y: atY } = this.world.store(Position);
    const { radius, width, height } = this.world.store(Collider);
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const side = Math.max(width[entity], height[entity]);
      items[i] = entity;
      x[entity] = atX[entity];
      y[entity] = atY[entity];
      reach[entity] = radius[entity] + side / 2;
      isSwept[entity] = 0;
    }
  }

  private stretchSwept(): void {
    const { x, y, reach } = this.broadPhase;
    const velocity = this.world.store(Velocity);
    const halfTick = this.world.dt / 2;
    for (const entity of this.world.query(Position, Collider, Swept, Velocity)) {
      const halfX = velocity.x[entity] * halfTick;
      const halfY = velocity.y[entity] * halfTick;
      x[entity] -= halfX;
      y[entity] -= halfY;
      reach[entity] += Math.max(Math.abs(halfX), Math.abs(halfY));
      this.isSwept[entity] = 1;
    }
  }

  private keepTouching(): void {
    const { world, candidates, pairs, sum, offset, isSwept } = this;
    const { x, y } = world.store(Position);
    const { radius, width, height, layer, mask } = world.store(Collider);
    const wrap = world.resource(WrapArea);
    const halfWidth = wrap.width / 2 || Infinity;
    const halfHeight = wrap.height / 2 || Infinity;
    const hasHeights = world.query(Elevation).length > 0;
    pairs.count = 0;
    if (this.times.size > 0) this.times.clear();
    for (let i = 0; i < candidates.count; i++) {
      const a = candidates.first(i);
      const b = candidates.second(i);
      if ((layer[a] & mask[b]) === 0 || (layer[b] & mask[a]) === 0) continue;
      offset.x = x[a] - x[b];
      offset.y = y[a] - y[b];
      const isFar = Math.abs(offset.x) > halfWidth || Math.abs(offset.y) > halfHeight;
      if (isFar && (world.has(a, Wraps) || world.has(b, Wraps))) {
        offset.x = shortestWay(0, offset.x, wrap.width);
        offset.y = shortestWay(0, offset.y, wrap.height);
      }
      sum.halfWidth = (width[a] + width[b]) / 2;
      sum.halfHeight = (height[a] + height[b]) / 2;
      sum.radius = radius[a] + radius[b];
      const span = hasHeights ? levelSpan(world, a, b) : WHOLE_TICK;
      if (span === undefined) continue;
      if (isSwept[a] | isSwept[b] ? this.metOnTheWay(a, b, span) : contains(sum, offset))
        pairs.push(a, b);
    }
  }

  /** Only what is `Swept` is taken back along its way; anything else stands where it ended. */
  private metOnTheWay(a: Entity, b: Entity, [from, to]: Span): boolean {
    const { world, offset, isSwept } = this;
    const { x, y } = world.store(Velocity);
    const way = {
      x: ((isSwept[a] ? x[a] : 0) - (isSwept[b] ? x[b] : 0)) * world.dt,
      y: ((isSwept[a] ? y[a] : 0) - (isSwept[b] ? y[b] : 0)) * world.dt,
    };
    const start = { x: offset.x - way.x * (1 - from), y: offset.y - way.y * (1 - from) };
    const time = entryTime(this.sum, start, { x: way.x * (to - from), y: way.y * (to - from) });
    if (time === Infinity) return false;
    this.times.set(a * IDS + b, from + time * (to - from));
    return true;
  }
}
