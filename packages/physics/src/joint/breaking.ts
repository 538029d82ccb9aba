import {
  defineEvent,
  type Entity,
  hypot,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
  type Vector,
  type World,
} from '@playhead/core';
import type { Rows } from '../engine/row';
import { findRecord, stateOf } from '../engine/state';
import type { Link } from './link';

/** What a joint bears, averaged over a tick. */
export interface JointLoad {
  /** In mass times units per second squared. */
  readonly force: number;
  /** About the joint. Only a weld, a slider, a limit or a motor bears any. */
  readonly torque: number;
}

/** A joint that gave way. */
export interface JointBreak extends JointLoad {
  /** It has been despawned, but its components can be read until the next tick. */
  readonly joint: Entity;
  readonly a: Entity;
  /** Undefined if it was joined to a place in the world. */
  readonly b: Entity | undefined;
  readonly point: Vector;
}

/** A joint bore more than its `JointStrength`. */
export const JointBroke = defineEvent<JointBreak>('JointBroke');

/** The impulses that a joint has borne in this tick, with those of this substep. */
function borneBy(rows: Rows, { borne, coupling, armX, armY }: Link): Link['borne'] {
  let { x, y, twist } = borne;
  for (let row = coupling.start; row < coupling.end; row++) {
    const impulse = rows.impulse[row];
    x += rows.x[row] * impulse;
    y += rows.y[row] * impulse;
    twist += (rows.armB[row] - armX * rows.y[row] + armY * rows.x[row]) * impulse;
  }
  return { x, y, twist };
}

function loadFrom({ x, y, twist }: Link['borne']): JointLoad {
  return { force: hypot(x, y) * TICKS_PER_SECOND, torque: Math.abs(twist) * TICKS_PER_SECOND };
}

/** Adds a finished substep to each joint's load. */
export function weighJoints(rows: Rows, links: readonly Link[]): void {
  for (const link of links) {
    link.borne = borneBy(rows, link);
    const { force, torque } = loadFrom(link.borne);
    link.force = force;
    link.torque = torque;
  }
}

/**
 * Breaks the joint that is furthest over its strength, if any is, and takes back its impulses. It
 * breaks only one, since that may relieve the others.
 */
export function breakOverloaded(world: World, rows: Rows, links: readonly Link[]): boolean {
  let worst: Link | undefined;
  let most = 1;
  for (const link of links) {
    const { values } = link;
    if (link.isBroken || (values.force === Infinity && values.torque === Infinity)) continue;
    const { force, torque } = loadFrom(borneBy(rows, link));
    const strain = Math.max(force / values.force || 0, torque / values.torque || 0);
    if (strain > most) [worst, most] = [link, strain];
  }
  if (!worst) return false;
  const { entity, a, b, armX, armY, coupling } = worst;
  const point = { x: a.x + armX, y: a.y + armY };
  world.emit(JointBroke, {
    joint: entity,
    a: a.entity,
    b: b.entity || undefined,
    point,
    ...loadFrom(borneBy(rows, worst)),
  });
  world.despawn(entity);
  worst.isBroken = true;
  for (let row = coupling.start; row < coupling.end; row++) {
    rows.push(coupling, row, -rows.impulse[row]);
    rows.impulse[row] = rows.low[row] = rows.high[row] = 0;
  }
  return true;
}

/** What a joint bore in the last step, or as it came to rest. Use it to choose a `JointStrength`. */
export function jointLoad(world: ReadonlyWorld, joint: Entity): JointLoad {
  const { awake, resting } = stateOf(world);
  const record =
    findRecord(world, awake, 'joints', joint) ?? findRecord(world, resting, 'joints', joint);
  const [, , , , force = 0, torque = 0] = record ?? [];
  return { force, torque };
}
