import { damage, type Entity, Position, Safe, type Vector, type World } from '@playhead/core';
import { launch } from '@playhead/physics';
import {
  Beagle,
  Fainted,
  hasPower,
  isStanding,
  Powers,
  playerOf,
  StageTimer,
  Visit,
} from '../components';
import { EnemyKilled, type Kill, ShieldBroke } from '../events';
import { Tuning } from '../tuning';

/** Throws a beagle up and away from a place. */
export function knockBack(world: World, beagle: Entity, from: Vector): void {
  const { knockbackHeight, knockbackSpeed, stunTime } = world.tuning(Tuning).beagle;
  const away = world.get(beagle, Position).x < from.x ? -1 : 1;
  launch(world, beagle, { height: knockbackHeight, speedX: away * knockbackSpeed, stun: stunTime });
}

/** Takes a heart from a beagle that isn't safe, or its shield if it has one. */
export function hurt(world: World, beagle: Entity, from: Vector, by?: Entity): void {
  if (world.has(beagle, Safe) || hasPower(world, beagle, 'comet')) return;
  const { beagle: tuned, endingTime } = world.tuning(Tuning);
  if (hasPower(world, beagle, 'shield')) {
    world.add(beagle, Powers({ shield: 0 }), Safe({ seconds: tuned.safeTime }));
    world.emit(ShieldBroke, { at: world.get(beagle, Position), player: playerOf(world, beagle) });
    knockBack(world, beagle, from);
    return;
  }
  const outcome = damage(world, beagle, 1, by);
  if (outcome === 'unharmed') return;
  knockBack(world, beagle, from);
  if (outcome !== 'killed') return;
  if (world.query(Beagle).some((each) => isStanding(world, each))) {
    world.add(beagle, Fainted);
  } else {
    world.resource(Visit).stage = 'fainting';
    world.startTimer(StageTimer, endingTime);
  }
}

export function kill(world: World, enemy: Entity, beagle: Entity, by: Kill): void {
  damage(world, enemy, 1, beagle);
  world.resource(Visit).enemies--;
  world.emit(EnemyKilled, { enemy, by, player: playerOf(world, beagle) });
}
