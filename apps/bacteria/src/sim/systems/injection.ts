import { addScore, damage, Position, type World } from '@playhead/core';
import { actions } from '../actions';
import { colonyAt } from '../colonies';
import { Injected, Missed } from '../events';
import { PoisonRing } from '../prefabs';
import { Tuning } from '../tuning';

/** A lone player's hit kills the colony, for its worth, and releases poison. A miss only costs points. */
export function inject(world: World): void {
  if (world.players > 1 || !world.input.pressed(actions.inject)) return;
  const at = world.input.point(actions.aim);
  const colony = colonyAt(world, at);
  if (colony === undefined) {
    addScore(world, world.tuning(Tuning).points.miss, at);
    world.emit(Missed, { at });
    return;
  }
  damage(world, colony, 1);
  world.spawn(PoisonRing, Position(at));
  world.emit(Injected, { colony, at });
}
