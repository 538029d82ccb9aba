import { type Entity, Health, Position, type ReadonlyWorld, type Vector } from '@playhead/core';
import {
  type Character,
  characterOf,
  type Intent,
  Platformer,
  stepCharacter,
} from '@playhead/physics';
import { groundOf, Heart, PowerUp, Spring, Treasure } from '../sim/components';
import { hazardAt, isOnSpring, overlaps } from '../sim/hazards';
import { TILE, Tuning } from '../sim/tuning';
import { foresee, isNear, type Threat } from './foresight';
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

/** A hit on the boss is worth this many treasures. */
const BOSS_PRIZES = 4;

/** Does to a copy of the beagle what a spring does. */
function bounce(
  beagle: Character,
  moves: { jumpHeight: number; riseTime: number },
  height: number,
): void {
  const speedY = (-2 * Math.sqrt(moves.jumpHeight * height)) / moves.riseTime;
  Object.assign(beagle, { speedY, isGrounded: false, isJumping: false, graceLeft: 0, dashLeft: 0 });
}

/** Gives a function that plays a trick out in the bot's head, from how the world stands now. It may start `late` ticks late. */
export function rehearser(
  world: ReadonlyWorld,
  entity: Entity,
): (trick: Trick, goalX: number, late?: number) => Outcome {
  const terrain = groundOf(world);
  const tuning = world.tuning(Tuning);
  const start = characterOf(world, entity);
  const moves = world.get(entity, Platformer);
  const { current, max } = world.get(entity, Health);
  const placesOf = (entities: readonly Entity[]): Vector[] =>
    entities
      .map((each) => world.get(each, Position))
      .filter((place) => isNear(place, start, SIGHT, SIGHT));
  const hearts = current < max ? world.query(Heart) : [];
  const pickups = placesOf([...world.query(Treasure), ...world.query(PowerUp), ...hearts]);
  const springs = placesOf(world.query(Spring));
  const threats = foresee(world, start, SIGHT, LONGEST + BREATHER);
  const isInHazard = (beagle: Character, tick: number): boolean =>
    hazardAt(terrain.grid, beagle, world.time + tick * world.dt, tuning) !== undefined;

  function isCornered(beagle: Character, from: number, taken: ReadonlySet<unknown>): boolean {
    const wary = { ...beagle, width: beagle.width + 16 };
    const isClosing = (threat: Threat, tick: number): boolean => {
      const sighting = threat.path[tick];
      return (
        sighting !== undefined && !sighting.isHarmless && overlaps(wary, sighting, threat.size)
      );
    };
    return [from + BREATHER / 2, from + BREATHER - 1].some(
      (tick) =>
        isInHazard(beagle, tick) ||
        threats.some((threat) => !taken.has(threat) && isClosing(threat, tick)),
    );
  }

  return (trick, goalX, late = 0) => {
    const end = { ...start };
    const steps: Outcome['steps'] = [];
    const taken = new Set<unknown>();
    let hasFlown = false;
    for (let tick = 0; tick < LONGEST; tick++) {
      const intent = tick < late ? {} : intentOf(trick, goalX, tick - late, end);
      steps.push({ x: end.x, y: end.y, intent });
      stepCharacter(end, moves, intent, terrain);
      if (isInHazard(end, tick)) return { steps, end, prizes: 0, isHurt: true };
      if (springs.some((place) => isOnSpring(end, place)))
        bounce(end, moves, tuning.features.springHeight);
      for (const pickup of pickups) if (isNear(pickup, end, 12, 14)) taken.add(pickup);
      for (const threat of threats) {
        const sighting = threat.path[tick];
        if (!sighting || taken.has(threat) || !overlaps(end, sighting, threat.size)) continue;
        const meeting = threat.meet(end, sighting);
        if (meeting === 'miss') continue;
        taken.add(threat);
        const prizes = taken.size + (threat.isBoss ? BOSS_PRIZES : 0);
        if (meeting !== 'dash' || threat.isBoss)
          return { steps, end, prizes, isHurt: meeting === 'hurt' };
      }
      hasFlown ||= !end.isGrounded;
      const hasStopped = tick > 3 + late && (end.speedX === 0 || Math.abs(goalX - end.x) < 7);
      if (end.isGrounded && end.dashLeft === 0 && (hasFlown || hasStopped)) break;
    }
    return { steps, end, prizes: taken.size, isHurt: isCornered(end, steps.length, taken) };
  };
}
