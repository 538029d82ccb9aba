import {
  addScore,
  damage,
  type Entity,
  hypot,
  Lifetime,
  OwnedBy,
  Position,
  type Vector,
  type World,
  Worth,
} from '@playhead/core';
import { actions } from '../actions';
import { colonyAt } from '../colonies';
import { Colony, Poison } from '../components';
import { Injected, Missed } from '../events';
import { PoisonRing } from '../prefabs';
import { REFILLS, refillTime } from '../rivals';
import { crackShell, hasShell } from '../strains';
import { Tuning } from '../tuning';

interface Attempt {
  readonly player: number;
  readonly at: Vector;
  readonly colony: Entity | undefined;
}

function attemptsOf(world: World): Attempt[] {
  const attempts: Attempt[] = [];
  for (let player = 0; player < world.players; player++) {
    const input = world.inputOf(player);
    if (!input.pressed(actions.inject) || world.timeLeft(REFILLS[player]) > 0) continue;
    const at = input.point(actions.aim);
    attempts.push({ player, at, colony: colonyAt(world, at) });
  }
  return attempts;
}

/** Whether a colony was taken near here a moment ago, too lately for anyone to have seen it go. */
function wasJustTaken(world: World, at: Vector): boolean {
  const { rivals, reach } = world.tuning(Tuning);
  return world.query(Poison).some((ring) => {
    const { x, y } = world.get(ring, Position);
    const age = rivals.poisonTime - world.get(ring, Lifetime).seconds;
    return age <= rivals.grace && hypot(x - at.x, y - at.y) <= reach.inward;
  });
}

/** A shell opens for everyone, and uses up no dose. Gives the attempts that met none. */
function crackShells(world: World, attempts: readonly Attempt[]): Attempt[] {
  const stopped = attempts.filter(({ colony }) => colony !== undefined && hasShell(world, colony));
  for (const { colony, player } of stopped) {
    if (colony !== undefined) crackShell(world, colony, player);
  }
  return attempts.filter((attempt) => !stopped.includes(attempt));
}

/** The rivals' injections. Those who hit one colony on the same tick share its worth, so no seat is favoured. */
export function injectAsRivals(world: World): void {
  if (world.players === 1) return;
  const { points, rivals } = world.tuning(Tuning);
  const attempts = crackShells(world, attemptsOf(world));
  for (const { player, at, colony } of attempts) {
    if (colony === undefined) {
      if (!wasJustTaken(world, at)) addScore(world, points.miss, at, player);
      world.emit(Missed, { at, player });
      continue;
    }
    const takers = attempts.filter((other) => other.colony === colony).length;
    addScore(world, Math.ceil(world.get(colony, Worth).points / takers), at, player);
    world.spawn(
      PoisonRing,
      Position(at),
      OwnedBy({ player }),
      Lifetime({ seconds: rivals.poisonTime }),
    );
    world.startTimer(REFILLS[player], refillTime(world, world.get(colony, Colony).arc));
    world.emit(Injected, { colony, at, player });
  }
  for (const { colony } of attempts) {
    if (colony === undefined || !world.isAlive(colony)) continue;
    // It has been paid for above.
    world.remove(colony, Worth);
    damage(world, colony, 1);
  }
}
