import { type Entity, Lifetime, Position, TAU, Velocity, type World } from '@playhead/core';
import { type Attack, BOSSES } from '../bosses';
import { Asteroid, Boss } from '../components';
import { Fired } from '../events';
import { bearingToShip } from '../players';
import { SaucerShot } from '../prefabs';
import { Tuning } from '../tuning';
import { spawnAsteroid } from './asteroids';
import { shoot } from './guns';
import { summonStorm } from './storms';

/** Radians between the shots of a fan, and between the volleys of a spiral. */
const FAN_GAP = 0.3;
const SPIRAL_TURN = 0.24;

function fire(world: World, boss: Entity, shots: number, first: number, gap: number): void {
  const { radius, bullet } = world.tuning(Tuning).boss;
  for (let i = 0; i < shots; i++) {
    const shot = { angle: first + i * gap, muzzle: radius, speed: bullet.speed };
    shoot(world, boss, SaucerShot, shot, Lifetime({ seconds: bullet.lifetime }));
  }
  world.emit(Fired, { by: boss });
}

function make(world: World, boss: Entity, attack: Attack): void {
  const { charge, mostRocks } = world.tuning(Tuning).boss;
  const place = world.get(boss, Position);
  const aim = bearingToShip(world, place);
  switch (attack.does) {
    case 'ring':
      fire(world, boss, attack.shots, world.random('boss').angle(), TAU / attack.shots);
      break;
    case 'fan':
      fire(world, boss, attack.shots, aim - (FAN_GAP * (attack.shots - 1)) / 2, FAN_GAP);
      break;
    case 'spiral':
      fire(
        world,
        boss,
        attack.shots,
        SPIRAL_TURN * world.get(boss, Boss).attacks,
        TAU / attack.shots,
      );
      break;
    case 'throw':
      if (world.query(Asteroid).length < mostRocks) spawnAsteroid(world, attack.rock, place, aim);
      break;
    case 'summon':
      summonStorm(world, attack.storm);
      break;
    case 'charge':
      world.add(
        boss,
        Boss({ state: 'aiming', aim, actsAt: world.time + charge.warning }),
        Velocity({ x: 0, y: 0 }),
      );
  }
}

/** Makes the next attack of the boss's phase. There must be a ship. */
export function attack(world: World, boss: Entity): void {
  const { sector, phase, attacks: made } = world.get(boss, Boss);
  const { attacks } = BOSSES[sector][phase];
  const next = attacks[made % attacks.length];
  const actsAt = world.time + next.rest * world.tuning(Tuning).boss.rest;
  world.add(boss, Boss({ attacks: made + 1, actsAt }));
  make(world, boss, next);
}
