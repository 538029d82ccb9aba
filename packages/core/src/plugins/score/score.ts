import { defineComponent } from '../../kernel/component/component';
import { f64 } from '../../kernel/component/field';
import { defineEvent } from '../../kernel/event/event';
import type { Plugin } from '../../kernel/schedule/schedule';
import { checkPlayer } from '../../kernel/settings/players';
import { defineResource } from '../../kernel/state/resource';
import type { ReadonlyWorld, World } from '../../kernel/world/world';
import type { Vector } from '../../maths/geometry';
import { Died } from '../health/health';
import { Position } from '../movement/movement';
import { ownerOf } from '../players/owner';

/** The score. With several players it is the sum of all, and {@link scoreOf} gives each one's. */
export const Score = defineResource('Score', { points: 0 });

/** By player. It is used only where there are several. */
const PlayerScores = defineResource<Record<number, number | undefined>>('PlayerScores', {});

/** The points that an entity's death gives. */
export const Worth = defineComponent('Worth', { points: f64() });

/** The score changed by `points`, for something that happened `at` a place, if it had one. */
export const Scored = defineEvent<{ points: number; at?: Vector; player?: number }>('Scored');

/** Adds points, or takes them if negative. With a `player`, they count for that one too. */
export function addScore(world: World, points: number, at?: Vector, player?: number): void {
  if (player !== undefined) checkPlayer(player, world.players);
  if (player !== undefined && world.players > 1) {
    world.resource(PlayerScores)[player] = scoreOf(world, player) + points;
  }
  world.resource(Score).points += points;
  world.emit(Scored, player === undefined ? { points, at } : { points, at, player });
}

/** One player's points. A lone player has them all. */
export function scoreOf(world: ReadonlyWorld, player: number): number {
  checkPlayer(player, world.players);
  if (world.players === 1) return world.resource(Score).points;
  return world.resource(PlayerScores)[player] ?? 0;
}

function awardKills(world: World): void {
  for (const { entity, by } of world.events(Died)) {
    if (!world.has(entity, Worth)) continue;
    const at = world.has(entity, Position) ? world.get(entity, Position) : undefined;
    addScore(world, world.store(Worth).points[entity], at, ownerOf(world, by));
  }
}

/** Awards the `Worth` of each entity that died before the `settle` phase, to its killer's owner. */
export function score(): Plugin {
  return { name: 'score', systems: { settle: [awardKills] } };
}
