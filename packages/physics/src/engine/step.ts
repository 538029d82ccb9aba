import type { Ref, Vector, World } from '@playhead/core';
import { addContactRows, type Contact, updateSensors } from '../contact/contact';
import { createSweptBodies } from '../contact/swept-contacts';
import { dropGone, endTouches, noteTouches } from '../contact/tracking';
import { breakOverloaded, weighJoints } from '../joint/breaking';
import { type Link, readJoints } from '../joint/link';
import { addJointRows } from '../joint/rows';
import { detect, type Exemptions } from './detection';
import { integrate, move } from './integration';
import { gatherIslands } from './islands';
import { pack, unpack } from './packing';
import type { Coupling } from './row';
import { separate } from './separation';
import { restStillIslands, wake, wakeDisturbed } from './sleep';
import type { Solid } from './solid';
import { giveOf, keepForces, relaxRows, solveIslands, startRebounds, startRows } from './solver';
import { createSpace, type Space } from './space';
import { type PhysicsState, stateOf } from './state';
import { longestSafeSubstep } from './substeps';
import { readBodies, writeBodies } from './transfer';

// How contacts and joints give, for each substep of the usual length: how far they would swing, in
// radians, and the share of a gap that they close.
const CONTACT_GIVE = { swing: 3, mending: 0.1 };
const JOINT_GIVE = { swing: 6, mending: 0.3 };

/**
 * Among this many contacts, those between calm bodies are worked out once in a tick, not in each
 * substep. Most of a large heap is calm, even while something keeps it awake.
 */
const CROWD = 256;

export interface StepSettings {
  readonly gravity: Vector;
  readonly substeps: number;
  readonly maxSubsteps: number;
  readonly canRest: boolean;
}

/** What a tick's substeps work on. It is gathered anew when something wakes. */
interface Work {
  active: Solid[];
  links: Link[];
  /** Undefined until detection has run. */
  contacts: Contact[] | undefined;
  /** Those of the links, and then the contacts. */
  couplings: Coupling[];
}

function gatherWork({ solids, links }: Space): Work {
  return {
    active: solids.filter(({ isActive }) => isActive),
    links: links.filter(({ a, b }) => (a.isDynamic && a.isActive) || (b.isDynamic && b.isActive)),
    contacts: undefined,
    couplings: [],
  };
}

function readForces(world: World, space: Space, state: PhysicsState, gravity: Vector): void {
  const isNewGravity = gravity.x !== state.gravityX || gravity.y !== state.gravityY;
  state.gravityX = gravity.x;
  state.gravityY = gravity.y;
  for (const solid of space.solids) {
    const scale = solid.isDynamic ? solid.gravityScale : 0;
    solid.ax = gravity.x * scale;
    solid.ay = gravity.y * scale;
    solid.spinUp = 0;
    if (isNewGravity) wake(space, solid);
  }
  const { pushes } = state;
  for (let i = 0; i < pushes.length; i += 4) {
    const solid = space.solidOf[world.deref(pushes[i] as Ref) ?? 0];
    if (!solid) continue;
    wake(space, solid);
    solid.ax += pushes[i + 1] * solid.perMass;
    solid.ay += pushes[i + 2] * solid.perMass;
    solid.spinUp += pushes[i + 3] * solid.perInertia;
  }
  pushes.length = 0;
}

function runSubstep(world: World, space: Space, work: Work): void {
  const { active, links, contacts = [], couplings } = work;
  const { rows } = space;
  for (const solid of active) solid.hasStirred = false;
  const islands = gatherIslands(active, couplings);
  integrate(active, rows.seconds);
  startRows(rows, couplings);
  solveIslands(rows, islands);
  // A joint that breaks under a blow must not have stopped it.
  while (breakOverloaded(world, rows, links)) solveIslands(rows, islands);
  move(active, rows.seconds);
  const bouncing = islands.filter((island) => relaxRows(rows, island));
  updateSensors(space, contacts);
  noteTouches(world, space, contacts);
  solveIslands(rows, islands);
  for (const island of bouncing) startRebounds(rows, island);
  solveIslands(rows, bouncing);
  breakOverloaded(world, rows, links);
  weighJoints(rows, links);
  keepForces(rows, couplings);
  separate(rows, contacts);
}

/** Runs a tick's substeps, and gives the bodies that they moved. */
function simulate(
  world: World,
  space: Space,
  exemptions: Exemptions,
  settings: StepSettings,
): Solid[] {
  const state = stateOf(world);
  const usual = world.dt / settings.substeps;
  const giveFor = ({ swing, mending }: typeof CONTACT_GIVE): ReturnType<typeof giveOf> =>
    giveOf(swing / usual, mending / usual, seconds);
  // Substeps lengthen by degrees, or the force of a blow would be carried into a far longer one.
  let left = Math.min(
    settings.maxSubsteps,
    Math.max(settings.substeps, Math.ceil(state.substeps / 2)),
  );
  let seconds = world.dt / left;
  let work = gatherWork(space);
  if (work.active.length === 0 && !space.solids.some(({ isChanged }) => isChanged)) left = 0;
  while (left > 0) {
    // An impact can speed a body up, so what remains of the tick is divided anew when need be.
    const safe = longestSafeSubstep(work.active, world.dt / settings.maxSubsteps);
    const needed = Math.ceil((left * seconds) / safe - 1e-6);
    if (needed > left) {
      seconds *= left / needed;
      left = needed;
    }
    const isOutrun = work.active.some(({ pace, leeway }) => pace * seconds > leeway);
    const mayKeep = !isOutrun && (work.contacts?.length ?? 0) >= CROWD;
    if (!work.contacts || isOutrun) {
      work.contacts = detect(space, exemptions, seconds, left * seconds);
      work.couplings = work.links.map(({ coupling }) => coupling).concat(work.contacts);
      space.rows = space.rows.sharedAmong(work.couplings);
    }
    space.rows.seconds = seconds;
    addJointRows(space.rows, work.links, giveFor(JOINT_GIVE));
    if (addContactRows(space, work.contacts, giveFor(CONTACT_GIVE), mayKeep)) {
      work = gatherWork(space);
      continue;
    }
    runSubstep(world, space, work);
    left--;
  }
  state.substeps = Math.round(world.dt / seconds);
  return work.active;
}

/** Advances every body by one tick. */
export function step(world: World, settings: StepSettings): void {
  const state = stateOf(world);
  const space = world.scratch(createSpace);
  unpack(space, state);
  // If the step throws, the next one must not trust what it left.
  space.awake = undefined;
  const hasAnyGone = readBodies(world, space);
  wakeDisturbed(space);
  if (hasAnyGone) dropGone(world, space);
  const exemptions = { joined: readJoints(world, space), swept: world.scratch(createSweptBodies) };
  readForces(world, space, state, settings.gravity);
  const active = simulate(world, space, exemptions, settings);
  endTouches(world, space);
  if (settings.canRest) restStillIslands(space, active);
  writeBodies(world, active);
  pack(space, state);
}
