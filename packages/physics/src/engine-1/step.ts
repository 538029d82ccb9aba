// The order of work is that of Matter's Engine.update. It is spelt out here since that reads the
// clock, and has no place for waking, moving bodies or per-body gravity.

import type { World } from '@playhead/core';
import type { StepSettings } from '../engine/step';
import { solveImpulses } from './impulses';
import { type Joints, pullSprings, readJoints } from './joints';
import { matchBodies } from './match-bodies';
import { Matter, MILLISECONDS, withPortableMaths } from './matter';
import { withoutPassing } from './one-way';
import { engineOf } from './resource';
import { closeJoints, loadJoints } from './rigid-joints';
import { roundOffContacts } from './round-contacts';
import { updateResting, wake, wakeAround } from './sleep';
import { type EngineState, findLink, type Link, linkOf, pairKey } from './state';
import { changeSubstep, longestSafeSubstep } from './substeps';
import { noteNewContacts, refreshContacts } from './tracking';
import { readComponents, writeComponents } from './transfer';

const POSITION_ITERATIONS = 6;
/** From units per second squared to Matter's, per millisecond squared. */
const ACCELERATION = 1 / (MILLISECONDS * MILLISECONDS);

function isActive({ body, recipe, seen }: Link): boolean {
  if (recipe.kind === 'dynamic') return !body.isSleeping;
  return recipe.kind === 'moving' && (seen.vx !== 0 || seen.vy !== 0 || seen.spin !== 0);
}

function integrate(state: EngineState, active: readonly Link[], seconds: number): void {
  const milliseconds = seconds * MILLISECONDS;
  for (const { body, seen, gravityScale } of active) {
    const { position, force } = body;
    if (body.isStatic) {
      const next = { x: position.x + seen.vx * seconds, y: position.y + seen.vy * seconds };
      body.deltaTime = milliseconds;
      Matter.Body.setPosition(body, next, true);
      if (seen.spin !== 0) Matter.Body.setAngle(body, body.angle + seen.spin * seconds, true);
      wakeAround(state, body.bounds);
      continue;
    }
    force.x += body.mass * state.gravity.x * gravityScale * ACCELERATION;
    force.y += body.mass * state.gravity.y * gravityScale * ACCELERATION;
    Matter.Body.update(body, milliseconds);
    force.x = force.y = body.torque = 0;
  }
}

function push(world: World, state: EngineState): void {
  for (const { ref, x, y, torque } of state.pushes) {
    const link = findLink(state, world.deref(ref));
    if (!link || link.body.isStatic) continue;
    wake(state, link);
    link.body.force.x += x * ACCELERATION;
    link.body.force.y += y * ACCELERATION;
    link.body.torque += torque * ACCELERATION;
  }
}

function detect(world: World, state: EngineState, { pinned }: Joints): void {
  const { pairs } = state.detector;
  let collisions = withoutPassing(world, Matter.Detector.collisions(state.detector));
  if (pinned.size > 0) {
    collisions = collisions.filter(
      ({ parentA, parentB }) =>
        !pinned.has(pairKey(linkOf(parentA).entity, linkOf(parentB).entity)),
    );
  }
  Matter.Pairs.update(pairs, collisions, ++state.stamp);
  for (const { parentA, parentB } of collisions) {
    if (parentA.isSleeping && !parentB.isSensor) wake(state, linkOf(parentA));
    if (parentB.isSleeping && !parentA.isSensor) wake(state, linkOf(parentB));
  }
  roundOffContacts(pairs.list);
  noteNewContacts(world, state);
}

function solve(world: World, state: EngineState, joints: Joints, seconds: number): void {
  const { bodies } = state.detector;
  const { Resolver } = Matter;
  const { list } = state.detector.pairs;
  const milliseconds = seconds * MILLISECONDS;
  // A body that a contact has just woken was not integrated, and still has an older substep.
  for (const body of bodies) body.deltaTime = milliseconds;
  Resolver.preSolvePosition(list);
  for (let i = 0; i < POSITION_ITERATIONS; i++) Resolver.solvePosition(list, milliseconds);
  Resolver.postSolvePosition(bodies);
  closeJoints(joints);
  solveImpulses(world, state, loadJoints(joints, seconds));
}

function simulate(world: World, state: EngineState, joints: Joints, settings: StepSettings): void {
  const shortest = world.dt / settings.maxSubsteps;
  let seconds = world.dt / settings.substeps;
  for (let left = settings.substeps; left > 0; left--) {
    push(world, state);
    const active = state.links.filter(isActive);
    if (active.length === 0) return;
    // An impact can speed a body up, so what remains of the tick is divided anew when need be.
    const needed = Math.ceil((left * seconds) / longestSafeSubstep(active, shortest) - 1e-6);
    if (needed > left) {
      seconds *= left / needed;
      left = needed;
    }
    changeSubstep(state, seconds);
    pullSprings(joints, seconds);
    integrate(state, active, seconds);
    detect(world, state, joints);
    solve(world, state, joints, seconds);
  }
}

function stepEngine(world: World, settings: StepSettings): void {
  const state = engineOf(world);
  const { gravity } = settings;
  matchBodies(world, state);
  readComponents(world, state);
  if (gravity.x !== state.gravity.x || gravity.y !== state.gravity.y) {
    state.gravity.x = gravity.x;
    state.gravity.y = gravity.y;
    for (const link of state.links) wake(state, link);
  }
  simulate(world, state, readJoints(world, state), settings);
  state.pushes.length = 0;
  const active = state.links.filter(isActive);
  if (settings.canRest) updateResting(state, active, world.tick);
  writeComponents(world, active);
  refreshContacts(world, state);
}

/** Advances every body by one tick. */
export function step(world: World, settings: StepSettings): void {
  withPortableMaths(() => stepEngine(world, settings));
}
