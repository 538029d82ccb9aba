import { defineTimer, LifeLost, Rotation, Safe, SpeedControl, type World } from '@playhead/core';
import { actions } from '../actions';
import { Ship } from '../components';
import { ShipArrived } from '../events';
import { PlayerShip, PlayerShot } from '../prefabs';
import { Tuning } from '../tuning';
import { pullTrigger, shoot } from './guns';

const Respawn = defineTimer('Respawn');

export function launchShip(world: World): void {
  world.spawn(PlayerShip);
}

export function steerShip(world: World): void {
  const { turnSpeed } = world.tuning(Tuning).ship;
  const { angle } = world.store(Rotation);
  const { throttle } = world.store(SpeedControl);
  for (const ship of world.query(Ship)) {
    angle[ship] += world.input.axis(actions.turn) * turnSpeed * world.dt;
    throttle[ship] = world.input.held(actions.thrust) ? 1 : 0;
  }
}

export function fireShip(world: World): void {
  const ship = world.first(Ship);
  if (!ship || !world.input.held(actions.fire) || !pullTrigger(world, ship)) return;
  const tuning = world.tuning(Tuning);
  const { angle } = world.get(ship, Rotation);
  shoot(world, ship, PlayerShot, { angle, muzzle: tuning.ship.length, speed: tuning.bullet.speed });
}

export function respawnShip(world: World): void {
  const { respawnTime, safeTime } = world.tuning(Tuning).ship;
  if (world.events(LifeLost).some(({ left }) => left > 0)) world.startTimer(Respawn, respawnTime);
  if (!world.timerEnded(Respawn)) return;
  world.emit(ShipArrived, { ship: world.spawn(PlayerShip, Safe({ seconds: safeTime })) });
}
