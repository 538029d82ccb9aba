import { defineComponent } from '../../kernel/component/component';
import { f64 } from '../../kernel/component/field';
import { defineEvent } from '../../kernel/event/event';
import type { Plugin } from '../../kernel/schedule/schedule';
import { defineResource } from '../../kernel/state/resource';
import type { World } from '../../kernel/world/world';
import type { Vector } from '../../maths/geometry';
import { Died } from '../health/health';
import { Position } from '../movement/movement';

/** The player's score. */
export const Score = defineResource('Score', { points: 0 });

/** The points that an entity's death gives. */
export const Worth = defineComponent('Worth', { points: f64() });

/** The score changed by `points`, for something that happened `at` a place, if it had one. */
export const Scored = defineEvent<{ points: number; at?: Vector }>('Scored');

/** Adds points, or takes them if negative. */
export function addScore(world: World, points: number, at?: Vector): void {
  world.resource(Score).points += points;
  world.emit(Scored, { points, at });
}

function awardKills(world: World): void {
  for (const { entity } of world.events(Died)) {
    if (!world.has(entity, Worth)) continue;
    const at = world.has(entity, Position) ? world.get(entity, Position) : undefined;
    addScore(world, world.store(Worth).points[entity], at);
  }
}

/** Awards the `Worth` of each entity that died before the `settle` phase. */
export function score(): Plugin {
  return { name: 'score', systems: { settle: [awardKills] } };
}
