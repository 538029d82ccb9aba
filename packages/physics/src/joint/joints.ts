import { atan2, type Entity, hypot, NOBODY, type Vector, type World } from '@playhead/core';
import { Body } from '../body/body';
import { poseOf } from '../shape/geometry';
import { toInner } from '../shape/polygon';
import { checkJoint } from './checks';
import { type JOINT_KINDS, Joint, JointLimits, JointMotor, JointStrength } from './components';

/** What any joint can be given. Each option becomes a component, which can be changed at any time. */
export interface JointOptions {
  /** Its `JointStrength`: the force or the torque that breaks it. */
  readonly strength?: { readonly force?: number; readonly torque?: number };
}

/** What a pin or a slider can be given. */
export interface MovingJointOptions extends JointOptions {
  /** Its `JointLimits`: radians for a pin, and units along the axis for a slider or a wheel. */
  readonly limits?: { readonly min?: number; readonly max?: number };
  /** Its `JointMotor`. */
  readonly motor?: { readonly speed?: number; readonly maxForce?: number };
}

/** What a wheel can be given. */
export interface WheelOptions extends MovingJointOptions {
  /** The way that the suspension travels, in the world as it is now; downwards by default. */
  readonly axis?: Vector;
  /** How often the carried body would bob in a second on this wheel alone; 2 by default. */
  readonly frequency?: number;
  /** As for a spring; 0.5 by default. */
  readonly damping?: number;
}

/** What a rope can be given. */
export interface RopeOptions extends JointOptions {
  /** By default, how far apart the ends are now. */
  length?: number;
}

/** What a spring can be given. */
export interface SpringOptions extends RopeOptions {
  /** Swings a second; 2 by default. */
  frequency?: number;
  /** 0 swings for ever, and 1 just stops it overshooting; 0.1 by default. */
  damping?: number;
}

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

function angleOf(world: World, { entity }: ResolvedEnd): number {
  return entity === undefined ? 0 : poseOf(world, entity).angle;
}

function directionOf({ x, y }: Vector): number {
  if (hypot(x, y) > 0 && Number.isFinite(x + y)) return atan2(y, x);
  throw new Error(`A joint's axis must be a finite direction, not (${x}, ${y})`);
}

function join(
  world: World,
  kind: (typeof JOINT_KINDS)[number],
  from: JointEnd,
  to: JointEnd,
  options: WheelOptions & SpringOptions,
): Entity {
  const { limits, motor, strength, axis, length, frequency, damping } = options;
  const ends = [resolveEnd(world, from), resolveEnd(world, to)];
  const [a, b] = ends[0].entity === undefined ? ends.reverse() : ends;
  if (a.entity === undefined) throw new Error('A joint needs a body at one end at least');
  const values = {
    ax: a.inner.x,
    ay: a.inner.y,
    bx: b.inner.x,
    by: b.inner.y,
    angle: angleOf(world, a) - angleOf(world, b),
    axis: axis ? directionOf(axis) - angleOf(world, b) : 0,
    length: length ?? hypot(a.at.x - b.at.x, a.at.y - b.at.y),
    frequency,
    damping,
  };
  if (world.engine > 1) {
    if (a.entity === b.entity) throw new Error(`Entity ${a.entity} can't be joined to itself`);
    checkJoint(`A ${kind} on entity ${a.entity}`, kind, {
      ...values,
      ...limits,
      ...motor,
      ...strength,
    });
  } else if (axis || limits || motor || strength || kind === 'weld') {
    throw new Error('Engine 1 has only plain pins, springs and ropes');
  }
  const bodies = {
    a: world.ref(a.entity),
    b: b.entity === undefined ? NOBODY : world.ref(b.entity),
  };
  const joint = world.spawn(Joint({ kind, ...bodies, ...values }));
  if (limits) world.add(joint, JointLimits(limits));
  if (motor) world.add(joint, JointMotor(motor));
  if (strength) world.add(joint, JointStrength(strength));
  return joint;
}

function endAt(at: Vector, entity: Entity | undefined): JointEnd {
  return entity === undefined ? at : { entity, at };
}

/** Hinges a body at a place, to the world or `to` another body, which it then passes through. */
export function pin(
  world: World,
  entity: Entity,
  at: Vector,
  to?: Entity,
  options: MovingJointOptions = {},
): Entity {
  return join(world, 'pin', { entity, at }, endAt(at, to), options);
}

/** Fixes a body at a place, to the world or `to` another body, which it then passes through. */
export function weld(
  world: World,
  entity: Entity,
  at: Vector,
  to?: Entity,
  options: JointOptions = {},
): Entity {
  return join(world, 'weld', { entity, at }, endAt(at, to), options);
}

/**
 * Lets a body move only along `axis`, without turning, in the world or on another body, which it
 * then passes through.
 */
export function slider(
  world: World,
  entity: Entity,
  axis: Vector,
  to?: Entity,
  options: MovingJointOptions = {},
): Entity {
  return join(world, 'slider', entity, endAt(poseOf(world, entity), to), { ...options, axis });
}

/** Puts a body on a sprung axle, at its own `Position`, under another, which it then passes through. */
export function wheel(
  world: World,
  entity: Entity,
  to: Entity,
  options: WheelOptions = {},
): Entity {
  const { axis = { x: 0, y: 1 }, damping = 0.5 } = options;
  return join(world, 'wheel', entity, endAt(poseOf(world, entity), to), {
    ...options,
    axis,
    damping,
  });
}

/** Pulls and pushes two ends towards a `length`: by default, how far apart they are now. */
export function spring(
  world: World,
  from: JointEnd,
  to: JointEnd,
  options: SpringOptions = {},
): Entity {
  return join(world, 'spring', from, to, options);
}

/** Keeps two ends within a `length`: by default, how far apart they are now. */
export function rope(
  world: World,
  from: JointEnd,
  to: JointEnd,
  options: RopeOptions = {},
): Entity {
  return join(world, 'rope', from, to, options);
}
