import {
  atan2,
  Collider,
  castTileRay,
  damage,
  defineTimer,
  Health,
  Lifetime,
  newContacts,
  Position,
  polar,
  Velocity,
  type World,
} from '@playhead/core';
import { actions } from '../actions';
import { Hero, Look, Owned, Spark } from '../components';
import { isTall, wallsOf } from '../level';
import { Tuning } from '../tuning';

const Reload = defineTimer('Reload');

/** The hero faces the way that she shoots, or else the way that she walks. */
export function steerHero(world: World): void {
  const { speed } = world.tuning(Tuning).hero;
  const [walk, aim] = [world.input.vector(actions.walk), world.input.vector(actions.shoot)];
  const { x, y } = aim.x || aim.y ? aim : walk;
  const facing = Math.abs(x) >= Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
  for (const hero of world.query(Hero)) {
    world.add(hero, Velocity({ x: speed * walk.x, y: speed * walk.y }));
    if (x || y) world.add(hero, Hero({ facing }));
    const gait = walk.x || walk.y ? 'walk' : 'stand';
    world.add(hero, Look({ tag: `${gait}-${world.get(hero, Hero).facing}` }));
  }
}

export function shootSparks(world: World): void {
  const hero = world.first(Hero);
  const { x, y } = world.input.vector(actions.shoot);
  if (!hero || !(x || y) || world.timeLeft(Reload) > 0) return;
  const { spark, gifts } = world.tuning(Tuning);
  const { fan, haste } = world.resource(Owned);
  world.startTimer(Reload, spark.reload / (1 + haste * gifts.haste));
  const parts = [
    Position(world.get(hero, Position)),
    Collider({ radius: 3 }),
    Look({ tag: 'spark' }),
  ];
  for (let i = 0; i <= fan; i++) {
    const flight = Velocity(polar(atan2(y, x) + (i - fan / 2) * gifts.spread, spark.speed));
    world.spawn(Spark, ...parts, flight, Lifetime({ seconds: spark.range / spark.speed }));
  }
}

export function landSparks(world: World): void {
  for (const [spark, target] of newContacts(world, Spark, Health)) {
    if (world.has(target, Hero)) continue;
    damage(world, target, 1);
    world.despawn(spark);
  }
  for (const spark of world.query(Spark)) {
    const at = world.get(spark, Position);
    if (castTileRay(wallsOf(world).grid, at, at, isTall)) world.despawn(spark);
  }
}
