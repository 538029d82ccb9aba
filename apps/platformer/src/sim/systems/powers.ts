import { contacts, hypot, Position, type World, without } from '@playhead/core';
import { Body, characterOf, Dashed } from '@playhead/physics';
import {
  Beagle,
  exploringBeagles,
  hasPower,
  Powers,
  PowerUp,
  playerOf,
  Treasure,
} from '../components';
import { PowerGained } from '../events';
import { POWER_KINDS, Tuning } from '../tuning';
import { fire } from './aliens';

export function collectPowers(world: World): void {
  for (const [beagle, pickup] of contacts(world, Beagle, PowerUp)) {
    if (!world.isAlive(pickup) || !exploringBeagles(world).includes(beagle)) continue;
    const { kind } = world.get(pickup, PowerUp);
    world.add(beagle, Powers({ [kind]: world.tuning(Tuning).powers[kind].seconds }));
    const at = world.get(pickup, Position);
    world.emit(PowerGained, { kind, at, player: playerOf(world, beagle) });
    world.despawn(pickup);
  }
}

export function wearOffPowers(world: World): void {
  const left = world.store(Powers);
  for (const beagle of world.query(Powers)) {
    for (const kind of POWER_KINDS) left[kind][beagle] = Math.max(0, left[kind][beagle] - world.dt);
  }
}

/** A magnet draws treasure in, through rock too. It outruns the beagle, so none is left in a wall. */
export function attractTreasure(world: World): void {
  const { reach, speed } = world.tuning(Tuning).powers.magnet;
  const { x, y } = world.store(Position);
  for (const beagle of exploringBeagles(world)) {
    if (!hasPower(world, beagle, 'magnet')) continue;
    for (const treasure of world.query(Treasure, without(Body))) {
      const distance = hypot(x[beagle] - x[treasure], y[beagle] - y[treasure]);
      if (distance > reach || distance === 0) continue;
      const share = Math.min(1, (speed * world.dt) / distance);
      x[treasure] += (x[beagle] - x[treasure]) * share;
      y[treasure] += (y[beagle] - y[treasure]) * share;
    }
  }
}

export function barkOnDash(world: World): void {
  for (const { entity } of world.events(Dashed)) {
    if (!hasPower(world, entity, 'bark')) continue;
    const { x, y, facing } = characterOf(world, entity);
    const velocity = { x: facing * world.tuning(Tuning).powers.bark.speed, y: 0 };
    fire(world, { kind: 'bark', x, y, velocity }, playerOf(world, entity));
  }
}
