import {
  addScore,
  damage,
  defineResource,
  type Entity,
  hypot,
  Position,
  type Vector,
  type World,
  Worth,
} from '@playhead/core';
import { actions } from '../actions';
import { colonyAt, friendAt } from '../colonies';
import { Colony, Doses } from '../components';
import { Injected, Missed, QueenHurt } from '../events';
import { PoisonRing } from '../prefabs';
import { crackShell, hasShell } from '../strains';
import { Tuning } from '../tuning';
import { isCured } from '../waves';
import { loseFriend } from './friends';
import { seedBrood } from './seeding';
import { rinse } from './waves';

/** Where the last dose went in, and until when a press there is only the echo of it. */
const LastDose = defineResource('LastDose', { x: 0, y: 0, until: 0 });

/** The second half of a double tap neither misses nor takes the neighbour. */
function isEcho(world: World, at: Vector, colony: Entity | undefined): boolean {
  const { doubleTap, reach } = world.tuning(Tuning);
  const { x, y, until } = world.resource(LastDose);
  const near = colony === undefined ? reach.inward : doubleTap.distance;
  return world.time < until && hypot(at.x - x, at.y - y) <= near;
}

function rememberDose(world: World, { x, y }: Vector): void {
  if (world.rules < 2) return;
  const until = world.time + world.tuning(Tuning).doubleTap.seconds;
  Object.assign(world.resource(LastDose), { x, y, until });
}

/** A dose that the queen survives pays her worth and shrinks her. She answers with a brood. */
function hurtQueen(world: World, queen: Entity, at: Vector): void {
  addScore(world, world.get(queen, Worth).points, at);
  world.store(Doses).left[queen]--;
  const { arc } = world.store(Colony);
  arc[queen] = Math.min(arc[queen], world.tuning(Tuning).strains.queen.arc);
  world.emit(QueenHurt, { colony: queen, at });
  rinse(world);
  seedBrood(world);
}

function miss(world: World, at: Vector): void {
  const { points, friend: friendly } = world.tuning(Tuning);
  const friend = friendAt(world, at);
  if (friend === undefined) {
    addScore(world, points.miss, at);
    world.emit(Missed, { at });
  } else {
    addScore(world, friendly.injected, at);
    loseFriend(world, friend);
    rememberDose(world, at);
  }
}

function dose(world: World, colony: Entity, at: Vector): void {
  rememberDose(world, at);
  if (world.has(colony, Doses) && world.get(colony, Doses).left > 1) {
    hurtQueen(world, colony, at);
    return;
  }
  damage(world, colony, 1);
  world.spawn(PoisonRing, Position(at));
  world.emit(Injected, { colony, at });
}

/** A lone player's hit kills the colony, for its worth, and releases poison. A miss only costs points. */
export function inject(world: World): void {
  if (world.players > 1 || !world.input.pressed(actions.inject) || isCured(world)) return;
  const at = world.input.point(actions.aim);
  const colony = colonyAt(world, at);
  if (isEcho(world, at, colony)) return;
  if (colony === undefined) miss(world, at);
  else if (hasShell(world, colony)) crackShell(world, colony);
  else dose(world, colony, at);
}
