import {
  Collider,
  clamp,
  damage,
  defineResource,
  type Entity,
  hypot,
  Lifetime,
  offsetBetween,
  Position,
  polar,
  Rotation,
  type World,
  Worth,
} from '@playhead/core';
import { actions } from '../actions';
import { Ship, Weapon } from '../components';
import { ownership, pilotOf } from '../players';
import { BeamShot, PlayerShot } from '../prefabs';
import { Tuning } from '../tuning';
import { startBlast } from './blasts';
import { pullTrigger, shoot } from './guns';
import { protect } from './hits';

/** How many bombs each player holds. They outlast the ship. */
export const Bombs = defineResource('Bombs', { counts: [0, 0, 0, 0] });

export function issueBombs(world: World): void {
  world.resource(Bombs).counts.fill(world.tuning(Tuning).bomb.atFirst, 0, world.players);
}

function fireBeam(world: World, ship: Entity): void {
  const tuning = world.tuning(Tuning);
  const { length, width, damage: amount } = tuning.weapon.beam;
  const { angle } = world.get(ship, Rotation);
  const { x, y } = world.get(ship, Position);
  const ahead = polar(angle, 1);
  const toMiddle = tuning.ship.length + length / 2;
  const middle = { x: x + ahead.x * toMiddle, y: y + ahead.y * toMiddle };
  const owner = ownership(world, pilotOf(world, ship));
  const beam = world.spawn(BeamShot, Position(middle), Rotation({ angle }), ...owner);
  for (const target of world.query(Worth)) {
    const offset = offsetBetween(world, middle, world.get(target, Position));
    const along = clamp(offset.x * ahead.x + offset.y * ahead.y, -length / 2, length / 2);
    const miss = hypot(offset.x - along * ahead.x, offset.y - along * ahead.y);
    if (miss <= world.get(target, Collider).radius + width / 2) damage(world, target, amount, beam);
  }
}

export function fireShip(world: World): void {
  const tuning = world.tuning(Tuning);
  for (const ship of world.query(Ship)) {
    const input = world.inputOf(pilotOf(world, ship));
    if (!input.held(actions.fire) || !pullTrigger(world, ship)) continue;
    const weapon = world.has(ship, Weapon) && world.get(ship, Weapon).kind;
    if (weapon === 'beam') {
      fireBeam(world, ship);
      continue;
    }
    const { angle } = world.get(ship, Rotation);
    const shot = { angle, muzzle: tuning.ship.length, speed: tuning.bullet.speed };
    shoot(world, ship, PlayerShot, shot);
    if (weapon !== 'spread') continue;
    const { spread } = tuning.weapon;
    for (const side of [-1, 1]) {
      const aside = { ...shot, angle: angle + side * spread.angle };
      shoot(world, ship, PlayerShot, aside, Lifetime({ seconds: spread.lifetime }));
    }
  }
}

export function expireWeapons(world: World): void {
  const { endsAt } = world.store(Weapon);
  for (const ship of world.query(Weapon)) {
    if (world.time >= endsAt[ship]) world.remove(ship, Weapon);
  }
}

export function dropBombs(world: World): void {
  const { reach, safeTime } = world.tuning(Tuning).bomb;
  const { counts } = world.resource(Bombs);
  for (const ship of world.query(Ship)) {
    const player = pilotOf(world, ship);
    if (counts[player] === 0 || !world.inputOf(player).pressed(actions.bomb)) continue;
    counts[player]--;
    protect(world, ship, safeTime);
    startBlast(world, ship, { source: 'bomb', reach, player });
  }
}
