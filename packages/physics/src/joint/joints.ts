import {
  choice,
  defineComponent,
  type Entity,
  f64,
  hypot,
  NOBODY,
  ref,
  type Vector,
  type World,
} from '@playhead/core';
import { Body } from '../body/body';
import { poseOf } from '../shape/geometry';
import { toInner } from '../shape/polygon';

/**
 * Joins two bodies, or a body and a place. It is an entity of its own: despawn it to cut it. It is
 * despawned when either body dies. Make one with {@link pin}, {@link spring} or {@link rope}.
 */
export const Joint = defineComponent('Joint', {
  kind: choice('pin', 'spring', 'rope'),
  a: ref(),
  /** `NOBODY` for a place in the world. */
  b: ref(),
  /** Each end, in its body's own frame; in the world's for an end with no body. */
  ax: f64(),
  ay: f64(),
  bx: f64(),
  by: f64(),
  length: f64(),
  /** A spring's swings per second. */
  frequency: f64(2),
  /** A spring's damping: 0 swings for ever, 1 just stops it overshooting. */
  damping: f64(0.1),
});

/** One end of a joint: a body's `Position`, a place in the world, or a place on a body as it is now. */
export type JointEnd = Entity | Vector | { readonly entity: Entity; readonly at: Vector };

interface ResolvedEnd {
  readonly entity?: Entity;
  readonly at: Vector;
  readonly inner: Vector;
}

function resolveEnd(world: World, end: JointEnd): ResolvedEnd {
  if (typeof end === 'number') return resolveEnd(world, { entity: end, at: poseOf(world, end) });
  if (!('entity' in end)) return { at: end, inner: end };
  if (!world.has(end.entity, Body)) throw new Error(`Entity ${end.entity} has no Body to join`);
  return { ...end, inner: toInner(end.at, poseOf(world, end.entity)) };
}

function join(
  world: World,
  from: JointEnd,
  to: JointEnd,
  values: Parameters<typeof Joint>[0],
): Entity {
  const ends = [resolveEnd(world, from), resolveEnd(world, to)];
  const [a, b] = ends[0].entity === undefined ? ends.reverse() : ends;
  if (a.entity === undefined) throw new Error('A joint needs a body at one end at least');
  return world.spawn(
    Joint({
      ...values,
      a: world.ref(a.entity),
      b: b.entity === undefined ? NOBODY : world.ref(b.entity),
      ax: a.inner.x,
      ay: a.inner.y,
      bx: b.inner.x,
      by: b.inner.y,
      length: values.length ?? hypot(a.at.x - b.at.x, a.at.y - b.at.y),
    }),
  );
}

/** Hinges a body at a place, to the world or `to` another body, which it then passes through. */
export function pin(world: World, entity: Entity, at: Vector, to?: Entity): Entity {
  return join(world, { entity, at }, to === undefined ? at : { entity: to, at }, { kind: 'pin' });
}

/** Pulls and pushes two ends towards a `length`: by default, how far apart they are now. */
export function spring(
  world: World,
  from: JointEnd,
  to: JointEnd,
  options: { length?: number; frequency?: number; damping?: number } = {},
): Entity {
  return join(world, from, to, { ...options, kind: 'spring' });
}

/** Keeps two ends within a `length`: by default, how far apart they are now. */
export function rope(
  world: World,
  from: JointEnd,
  to: JointEnd,
  options: { length?: number } = {},
): Entity {
  return join(world, from, to, { ...options, kind: 'rope' });
}
