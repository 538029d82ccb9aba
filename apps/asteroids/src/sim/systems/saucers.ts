import { type Entity, modulo, Position, TAU, Velocity, type World } from '@playhead/core';
import { Gun, Saucer, Ship } from '../components';
import { SaucerArrived } from '../events';
import { bearingToShip, nearestShip } from '../players';
import { SaucerShot, saucers } from '../prefabs';
import { planOf } from '../sectors';
import { Tuning } from '../tuning';
import { pullTrigger, shoot } from './guns';

export function saucerInterval(world: World): number {
  const { min, max } = world.tuning(Tuning).saucer.interval;
  return world.random('saucers').range(min, max);
}

export function spawnSaucer(world: World): void {
  const { arena, saucer: tuning } = world.tuning(Tuning);
  const { rank, isBoss } = planOf(world);
  const canCome = !isBoss && tuning.sprayer.weight + tuning.sniper.weight > 0;
  if (!canCome || world.query(Saucer).length >= tuning.atMost) return;
  const random = world.random('saucers');
  const kind = random.weighted<keyof typeof saucers>([
    ['sprayer', tuning.sprayer.weight],
    ['sniper', tuning.sniper.weight * (rank + 1)],
  ]);
  // It enters at the edge, a quarter of the arena or more above or below the ship nearest that edge.
  const ship = world.first(Ship) && nearestShip(world, { x: arena.x, y: 0 });
  const shipY = ship ? world.get(ship, Position).y : 0;
  const y =
    arena.y + modulo(shipY - arena.y + arena.height * random.range(0.25, 0.75), arena.height);
  const saucer = world.spawn(
    saucers[kind],
    Position({ x: arena.x, y }),
    Velocity({ x: random.sign() * tuning[kind].speed }),
    Gun({ readyAt: world.time + tuning[kind].reloadTime }),
  );
  world.emit(SaucerArrived, { saucer });
}

function aims(world: World, saucer: Entity): number[] {
  if (world.get(saucer, Saucer).kind === 'sniper') {
    return [bearingToShip(world, world.get(saucer, Position))];
  }
  const { directions } = world.tuning(Tuning).saucer.sprayer;
  const first = world.random('saucers').angle();
  return Array.from({ length: directions }, (_, i) => first + (TAU * i) / directions);
}

/** A saucer holds its fire while every ship is away, and changes course after each volley. */
export function fireSaucers(world: World): void {
  if (!world.first(Ship)) return;
  const tuning = world.tuning(Tuning).saucer;
  for (const saucer of world.query(Saucer)) {
    if (!pullTrigger(world, saucer)) continue;
    const { radius, speed } = tuning[world.get(saucer, Saucer).kind];
    for (const angle of aims(world, saucer)) {
      shoot(world, saucer, SaucerShot, { angle, muzzle: radius, speed: tuning.bullet.speed });
    }
    world.store(Velocity).y[saucer] =
      speed * world.random('saucers').range(-tuning.climb, tuning.climb);
  }
}
