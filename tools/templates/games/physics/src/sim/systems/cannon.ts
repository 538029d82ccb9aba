import {
  defineTimer,
  hypot,
  Position,
  type ReadonlyWorld,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { actions } from '../actions';
import { Fired, Settling, Shots } from '../components';
import { BallPrefab } from '../prefabs';
import { Tuning } from '../tuning';

const Reload = defineTimer('Reload');

export function ballsLeft(world: ReadonlyWorld): number {
  return world.tuning(Tuning).cannon.balls - world.resource(Shots).taken;
}

/** The velocity that takes a ball through the aim, if that is in range. */
export function launchVelocity(world: ReadonlyWorld): Vector {
  const { cannon, gravity } = world.tuning(Tuning);
  const aim = world.input.point(actions.aim);
  const x = (aim.x - cannon.x) / cannon.flightTime;
  const y = (aim.y - cannon.y) / cannon.flightTime - (gravity * cannon.flightTime) / 2;
  const scale = Math.min(1, cannon.topSpeed / hypot(x, y));
  return { x: x * scale, y: y * scale };
}

export function fireCannon(world: World): void {
  if (!world.input.pressed(actions.fire) || world.timeLeft(Reload) > 0) return;
  if (ballsLeft(world) <= 0) return;
  const { cannon, lastChance } = world.tuning(Tuning);
  const from = { x: cannon.x, y: cannon.y };
  world.spawn(BallPrefab, Position(from), Velocity(launchVelocity(world)));
  world.resource(Shots).taken++;
  world.startTimer(Reload, cannon.reload);
  world.startTimer(Settling, lastChance);
  world.emit(Fired, from);
}
