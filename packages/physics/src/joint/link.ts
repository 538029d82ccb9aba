import { type Entity, NOBODY, type Ref, type World } from '@playhead/core';
import { Coupling } from '../engine/row';
import { wake } from '../engine/sleep';
import { catchUp, pairKey, type Solid } from '../engine/solid';
import type { Space } from '../engine/space';
import { JOINT_FORCES, JOINT_VALUES } from '../engine/state';
import { checkJoint, type JointValues } from './checks';
import { JOINT_KINDS, Joint, JointLimits, JointMotor, JointStrength } from './components';

/** A joint, as the step works on it. */
export class Link {
  // What the state keeps from tick to tick.
  /** Its components as the last step saw them, to tell what the game has written since. */
  readonly seen: number[] = new Array(JOINT_VALUES).fill(NaN);
  /** What each of its rows bore in the last substep. */
  readonly forces: number[] = new Array(JOINT_FORCES).fill(0);
  /** What it bore in the last tick in which it was awake. */
  force = 0;
  torque = 0;

  kind: (typeof JOINT_KINDS)[number] = 'pin';
  values = {} as JointValues;
  isBroken = false;
  /** A joint's gaps are those of its first body, as its second sees it. So its `a` is this `b`. */
  readonly coupling: Coupling;
  /** The way from the first body's centre of mass to its end. */
  armX = 0;
  armY = 0;
  /** The impulses of this tick so far. */
  borne = { x: 0, y: 0, twist: 0 };

  constructor(
    readonly entity: Entity,
    readonly ref: Ref,
    readonly a: Solid,
    readonly b: Solid,
  ) {
    this.coupling = new Coupling(b, a, this.forces);
  }

  get isDriven(): boolean {
    return this.values.speed !== 0 && this.values.maxForce > 0;
  }
}

function disturb(space: Space, { a, b }: Link): void {
  wake(space, a);
  wake(space, b);
}

/** Gives a function that reads an entity into its link, and says whether the game has changed it. */
function jointReader(world: World): (link: Link) => boolean {
  const { kind, ax, ay, bx, by, angle, axis, length, frequency, damping } = world.store(Joint);
  const limits = world.store(JointLimits);
  const motor = world.store(JointMotor);
  const strength = world.store(JointStrength);
  return (link) => {
    const { entity } = link;
    const isLimited = world.has(entity, JointLimits);
    const hasMotor = world.has(entity, JointMotor);
    const canBreak = world.has(entity, JointStrength);
    // The order is that of a saved record.
    const values: JointValues = {
      ax: ax[entity],
      ay: ay[entity],
      bx: bx[entity],
      by: by[entity],
      angle: angle[entity],
      axis: axis[entity],
      length: length[entity],
      frequency: frequency[entity],
      damping: damping[entity],
      min: isLimited ? limits.min[entity] : -Infinity,
      max: isLimited ? limits.max[entity] : Infinity,
      speed: hasMotor ? motor.speed[entity] : 0,
      maxForce: hasMotor ? motor.maxForce[entity] : 0,
      force: canBreak ? strength.force[entity] : Infinity,
      torque: canBreak ? strength.torque[entity] : Infinity,
    };
    link.kind = kind[entity];
    link.values = values;
    const isChanged = catchUp(link.seen, [
      JOINT_KINDS.indexOf(link.kind),
      ...Object.values(values),
    ]);
    if (isChanged) checkJoint(`Entity ${entity}, a ${link.kind} joint,`, link.kind, values);
    return isChanged;
  };
}

/**
 * Makes the links match the joints, despawns those that lost a body, and wakes what they disturb.
 * Gives the keys of the pairs that pass through each other.
 */
export function readJoints(world: World, space: Space): Set<number> {
  const read = jointReader(world);
  const ends = world.store(Joint);
  const passing = new Set<number>();
  const before = new Map(space.links.map((link) => [link.ref, link]));
  const unsettle = (link: Link): void => {
    disturb(space, link);
    if (!link.a.isActive && !link.b.isActive) space.resting = undefined;
  };
  space.links = [];
  for (const entity of world.query(Joint)) {
    const first = world.deref(ends.a[entity]);
    const second = ends.b[entity] === NOBODY ? 0 : world.deref(ends.b[entity]);
    if (first === undefined || second === undefined) world.despawn(entity);
    const a = space.solidOf[first ?? 0];
    const b = second === 0 ? space.ground : space.solidOf[second ?? 0];
    if (!a || !b || a === b || !world.isAlive(entity)) continue;
    const ref = world.ref(entity);
    const known = before.get(ref);
    const link = known?.a === a && known.b === b ? known : new Link(entity, ref, a, b);
    if (link === known) before.delete(ref);
    if (read(link) || a.isChanged || b.isChanged) unsettle(link);
    else if (a.isMoving || b.isMoving) disturb(space, link);
    link.borne.x = link.borne.y = link.borne.twist = 0;
    space.links.push(link);
    if (link.kind !== 'spring' && link.kind !== 'rope' && second !== 0) passing.add(pairKey(a, b));
  }
  for (const link of before.values()) unsettle(link);
  return passing;
}
