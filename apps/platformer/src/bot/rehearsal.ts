import { type Entity, Health, Position, type ReadonlyWorld, type Vector } from '@playhead/core';
import {
  type Character,
  characterOf,
  type Intent,
  Platformer,
  stepCharacter,
} from '@playhead/physics';
import { caveOf, Enemy, Heart, Treasure } from '../sim/components';
import { meetingOf } from '../sim/systems/combat';
import { patrol } from '../sim/systems/steering';
import { ENEMY_SIZE, TILE } from '../sim/tuning';
import { intentOf, type Trick } from './tricks';

/** How a trick would go. */
export interface Outcome {
  /** Each tick's input, and where the beagle should be as it starts. */
  readonly steps: (Vector & { readonly intent: Intent })[];
  readonly end: Character;
  readonly prizes: number;
  readonly isHurt: boolean;
}

const LONGEST = 150;
const SIGHT = 12 * TILE;
/** After a trick, the beagle needs this many ticks with no enemy on it, to start the next. */
const BREATHER = 8;

function isNear(a: Vector, b: Vector, across: number, down: number): boolean {
  return Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down;
}

/** Gives a function that plays a trick out in the bot's head, from how the world stands now. */
export function rehearser(
  world: ReadonlyWorld,
  entity: Entity,
): (trick: Trick, goalX: number) => Outcome {
  const terrain = caveOf(world);
  const start = characterOf(world, entity);
  const moves = world.get(entity, Platformer);
  const { current, max } = world.get(entity, Health);
  const pickups = [...world.query(Treasure), ...(current < max ? world.query(Heart) : [])]
    .map((pickup) => world.get(pickup, Position))
    .filter((place) => isNear(place, start, SIGHT, SIGHT));
  const walks = world
    .query(Enemy)
    .filter((enemy) => isNear(world.get(enemy, Position), start, SIGHT, 2 * SIGHT))
    .map((enemy) => {
      const walker = characterOf(world, enemy);
      const pace = world.get(enemy, Platformer);
      return Array.from({ length: LONGEST + BREATHER }, (): Vector => {
        stepCharacter(walker, pace, { move: patrol(terrain.grid, walker, walker.facing) }, terrain);
        return { x: walker.x, y: walker.y };
      });
    });
  const across = (start.width + ENEMY_SIZE.width) / 2;
  const down = (start.height + ENEMY_SIZE.height) / 2;

  return (trick, goalX) => {
    const end = { ...start };
    const steps: Outcome['steps'] = [];
    const taken = new Set<unknown>();
    let hasFlown = false;
    for (let tick = 0; tick < LONGEST; tick++) {
      const intent = intentOf(trick, goalX, tick, end);
      steps.push({ x: end.x, y: end.y, intent });
      stepCharacter(end, moves, intent, terrain);
      for (const pickup of pickups) if (isNear(pickup, end, 12, 14)) taken.add(pickup);
      for (const walk of walks) {
        if (taken.has(walk) || !isNear(walk[tick], end, across, down)) continue;
        const meeting = meetingOf(end, end.dashLeft > 0, walk[tick]);
        if (meeting === 'miss') continue;
        taken.add(walk);
        if (meeting !== 'dash')
          return { steps, end, prizes: taken.size, isHurt: meeting === 'hurt' };
      }
      hasFlown ||= !end.isGrounded;
      const hasStopped = tick > 3 && (end.speedX === 0 || Math.abs(goalX - end.x) < 7);
      if (end.isGrounded && end.dashLeft === 0 && (hasFlown || hasStopped)) break;
    }
    const isHurt = walks.some(
      (walk) =>
        !taken.has(walk) && isNear(walk[steps.length + BREATHER - 1], end, across + 8, down),
    );
    return { steps, end, prizes: taken.size, isHurt };
  };
}
