import { clamp, defineTimer, Position, type World } from '@playhead/core';
import { actions } from '../actions';
import { Fired, Ship } from '../components';
import { BoltPrefab } from '../prefabs';
import { Tuning } from '../tuning';

const Reload = defineTimer('Reload');

export function steerShip(world: World): void {
  const { speed, reach } = world.tuning(Tuning).ship;
  const { x } = world.store(Position);
  for (const ship of world.query(Ship)) {
    x[ship] = clamp(x[ship] + world.input.axis(actions.move) * speed * world.dt, -reach, reach);
  }
}

export function fireBolts(world: World): void {
  const ship = world.first(Ship);
  if (!ship || !world.input.held(actions.fire) || world.timeLeft(Reload) > 0) return;
  const from = world.get(ship, Position);
  world.spawn(BoltPrefab, Position(from));
  world.startTimer(Reload, world.tuning(Tuning).ship.reload);
  world.emit(Fired, from);
}
