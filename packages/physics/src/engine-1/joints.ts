// Matter's constraints have no rope, soften as substeps shorten, and barely turn a body that they
// hold off its centre.

import { hypot, NOBODY, TAU, type Values, type Vector, type World } from '@playhead/core';
import { Joint } from '../joint/components';
import { minus, turn } from '../shape/polygon';
import { Matter, MILLISECONDS } from './matter';
import { wake } from './sleep';
import { type EngineState, findLink, type Link, pairKey, type Tie } from './state';
import { velocityAt } from './tracking';

const STILL = { x: 0, y: 0 };

export interface Joined {
  readonly values: Omit<Values<typeof Joint.schema>, 'angle' | 'axis'>;
  readonly a: Link;
  readonly b: Link | undefined;
  readonly load: Tie['load'];
}

export interface Joints {
  readonly springs: readonly Joined[];
  readonly rigid: readonly Joined[];
  /** The keys of pairs that pass through each other. */
  readonly pinned: ReadonlySet<number>;
}

function wakeChanged(world: World, state: EngineState, ties: Tie[]): void {
  const before = state.ties;
  const isSame = (tie: Tie, i: number): boolean => tie.setting === before[i].setting;
  state.ties = ties;
  if (ties.length === before.length && ties.every(isSame)) return;
  for (const ref of [...before, ...ties].flatMap(({ a, b }) => [a, b])) {
    const link = findLink(state, world.deref(ref));
    if (link) wake(state, link);
  }
}

/** Gathers this tick's joints, despawns those that lost a body, and wakes what they disturb. */
export function readJoints(world: World, state: EngineState): Joints {
  const joined: Joined[] = [];
  const ties: Tie[] = [];
  const pinned = new Set<number>();
  const loads = new Map(state.ties.map(({ ref, load }) => [ref, load]));
  for (const entity of world.query(Joint)) {
    // Later fields would show in the text that is hashed.
    const { angle: _angle, axis: _axis, ...values } = world.get(entity, Joint);
    const first = world.deref(values.a);
    const second = world.deref(values.b);
    const hasSecond = values.b !== NOBODY;
    if (first === undefined || (hasSecond && second === undefined)) world.despawn(entity);
    const a = findLink(state, first);
    const b = findLink(state, second);
    if (!a || (hasSecond && !b) || !world.isAlive(entity)) continue;
    // Nothing else tells a sleeper that the static or moving body it hangs from has gone elsewhere.
    const anchors = [a, b].map((link) => link?.body.isStatic && link.seen);
    const ref = world.ref(entity);
    const load = loads.get(ref) ?? [0, 0];
    ties.push({ ref, a: values.a, b: values.b, setting: JSON.stringify([values, anchors]), load });
    joined.push({ values, a, b, load });
    if (b && values.kind === 'pin') pinned.add(pairKey(a.entity, b.entity));
  }
  wakeChanged(world, state, ties);
  return {
    springs: joined.filter(({ values }) => values.kind === 'spring'),
    rigid: joined.filter(({ values }) => values.kind !== 'spring'),
    pinned,
  };
}

export function isFree(link: Link | undefined): link is Link {
  return link !== undefined && !link.body.isStatic && !link.body.isSleeping;
}

function placeOn(link: Link | undefined, point: Vector): Vector {
  if (!link) return point;
  const { x, y } = turn(minus(point, link.centre), link.body.angle);
  return { x: link.body.position.x + x, y: link.body.position.y + y };
}

export function endsOf({ a, b, values }: Joined): { from: Vector; to: Vector; distance: number } {
  const from = placeOn(a, { x: values.ax, y: values.ay });
  const to = placeOn(b, { x: values.bx, y: values.by });
  return { from, to, distance: hypot(to.x - from.x, to.y - from.y) };
}

export function pullSprings({ springs }: Joints, seconds: number): void {
  for (const joint of springs) {
    const { a, b, values } = joint;
    const { from, to, distance } = endsOf(joint);
    if (distance === 0 || !(isFree(a) || isFree(b))) continue;
    const along = { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
    const parting = minus(b ? velocityAt(b.body, to) : STILL, velocityAt(a.body, from));
    // Both are limited to what one substep can follow without blowing up.
    const rate = Math.min(TAU * values.frequency, 0.5 / seconds);
    const braking = Math.min(2 * values.damping * rate, 0.5 / seconds);
    const acceleration =
      rate * rate * (distance - values.length) +
      braking * (parting.x * along.x + parting.y * along.y);
    const mass = 1 / (a.body.inverseMass + (b?.body.inverseMass ?? 0));
    const pull = (mass * acceleration) / (MILLISECONDS * MILLISECONDS);
    const force = { x: along.x * pull, y: along.y * pull };
    if (isFree(a)) Matter.Body.applyForce(a.body, from, force);
    if (isFree(b)) Matter.Body.applyForce(b.body, to, minus(STILL, force));
  }
}
