import {
  damage,
  type Entity,
  Health,
  Position,
  type ReadonlyWorld,
  type World,
  Worth,
} from '@playhead/core';
import { characterOf, launch } from '@playhead/physics';
import {
  arenaOf,
  BOSS_SIZE,
  isArmed,
  isInside,
  perchIn,
  type Saucer,
  stepSaucer,
} from '../aliens/saucer';
import { Beagle, Boss, caveOf, exploringBeagles, isStanding, playerOf, Shot } from '../components';
import { AlienStirred, BossHit, BossLanded } from '../events';
import { overlaps } from '../hazards';
import { HeartPrefab } from '../prefabs';
import { Tuning } from '../tuning';
import { fire, preyNear } from './aliens';
import { isCharging, meetingOf } from './combat';
import { hurt } from './harm';
import { standingIn } from './stocking';

export function saucerOf(world: ReadonlyWorld, boss: Entity): Saucer {
  const { current, max } = world.get(boss, Health);
  return { ...world.get(boss, Boss), ...world.get(boss, Position), anger: 1 - current / max };
}

/**
 * Each boss takes one more hit than the last, and so does a boss that faces two dogs. To make up for
 * that, a heart lies beside the second one's door, and one on each side of every later one's.
 */
export function spawnBoss(world: World): void {
  const { level } = caveOf(world);
  const { every, hits, mostHits, points } = world.tuning(Tuning).boss;
  const rank = Math.max(0, Math.floor(level.number / every) - 1);
  const max = Math.min(mostHits, hits + rank) + world.players - 1;
  world.spawn(
    Boss({ rank }),
    Position(perchIn(arenaOf(level))),
    Health({ current: max, max }),
    Worth({ points: points * (rank + 1) }),
  );
  const { x, y } = level.exit;
  for (const side of [-3, 3].slice(0, rank))
    world.spawn(HeartPrefab, Position(standingIn({ x: x + side, y })));
}

export function flyBoss(world: World): void {
  const boss = world.first(Boss);
  if (boss === undefined) return;
  const { level, grid } = caveOf(world);
  const arena = arenaOf(level);
  const saucer = saucerOf(world, boss);
  const before = saucer.mood;
  const nearest = preyNear(world, saucer);
  const prey = nearest && isInside(arena, nearest) ? nearest : undefined;
  for (const shot of stepSaucer(saucer, prey, arena, grid, world.tuning(Tuning))) fire(world, shot);
  const { x, y, mood, left, reload } = saucer;
  world.add(boss, Boss({ mood, left, reload }), Position({ x, y }));
  if (mood === before) return;
  if (mood === 'warning') world.emit(AlienStirred, { at: { x, y } });
  if (mood === 'dazed') world.emit(BossLanded, { at: { x, y } });
}

/** A beaten boss takes its shots with it, and leaves each beagle a new heart and full health. */
function reward(world: World, rank: number): void {
  const tuning = world.tuning(Tuning);
  // A boss that is beaten again, after a retry, adds no second heart.
  const mostHearts = Math.min(tuning.boss.mostHearts, tuning.beagle.hearts + rank + 1);
  for (const shot of world.query(Shot)) world.despawn(shot);
  for (const beagle of world.query(Beagle)) {
    const before = world.get(beagle, Health).max;
    const max = before < mostHearts ? before + 1 : before;
    world.add(beagle, Health({ max, current: isStanding(world, beagle) ? max : 0 }));
  }
}

/** The boss can be hit only while it is dazed. At other times a stomp just bounces off. */
export function meetBoss(world: World): void {
  for (const beagle of exploringBeagles(world)) {
    const boss = world.first(Boss);
    if (boss === undefined || !world.isAlive(boss)) return;
    const saucer = saucerOf(world, boss);
    const character = characterOf(world, beagle);
    if (saucer.mood === 'rising' || !overlaps(character, saucer, BOSS_SIZE)) continue;
    const at = world.get(boss, Position);
    const by = meetingOf(character, !isArmed(saucer) && isCharging(world, beagle), at);
    if (by === 'hurt' && isArmed(saucer)) hurt(world, beagle, at, boss);
    if (by === 'hurt' || by === 'miss') continue;
    launch(world, beagle, { height: world.tuning(Tuning).beagle.stompBounce, recharges: true });
    if (isArmed(saucer)) continue;
    world.add(boss, Boss({ mood: 'rising' }));
    const isBeaten = damage(world, boss, 1, beagle) === 'killed';
    world.emit(BossHit, { boss, at, isBeaten, player: playerOf(world, beagle) });
    if (isBeaten) reward(world, saucer.rank);
  }
}
