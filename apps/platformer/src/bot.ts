import { type Bot, createRandom, type Random, type ReadonlyWorld } from '@playhead/core';
import { type Character, characterOf } from '@playhead/physics';
import { measureDistances } from './bot/distances';
import { type Outcome, rehearser } from './bot/rehearsal';
import { TRICKS } from './bot/tricks';
import type { actions } from './sim/actions';
import type { Level } from './sim/cave/level';
import { limitsOf } from './sim/cave/reach';
import { beagleOf, caveOf, Visit } from './sim/components';
import type { BeagleStatus } from './sim/status';
import { TILE, Tuning } from './sim/tuning';

/** The columns that it aims for, counted from its own. */
const AIMS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -6, 6];
/** How many tiles of progress a treasure or a kill is worth. */
const PRIZE = 7;
/** Ticks added to a trick's length, so that it neither dithers nor hops without a reason. */
const OVERHEAD = 10;
const EFFORT = 12;

function choose(
  world: ReadonlyWorld,
  beagle: Character,
  distanceOf: (beagle: Character) => number,
  random: Random,
): Outcome {
  const rehearse = rehearser(world);
  const middle = (Math.floor(beagle.x / TILE) + 0.5) * TILE;
  const distance = distanceOf(beagle);
  const rated = TRICKS.flatMap((trick) =>
    AIMS.map((aim) => {
      const outcome = rehearse(trick, middle + aim * TILE);
      const gain = distance - distanceOf(outcome.end) + PRIZE * outcome.prizes;
      const rate =
        gain / (outcome.steps.length + OVERHEAD + (trick.jump || trick.dashAt ? EFFORT : 0));
      // Where nothing gains, any safe move shakes it loose.
      return { outcome, rating: outcome.isHurt ? -2 : gain > 0 ? rate : random.range(-1, 0) };
    }),
  );
  return rated.reduce((best, next) => (next.rating > best.rating ? next : best)).outcome;
}

/** A player that tries a hundred moves in its head, and makes the one that best nears the door. */
export function createBot(): Bot<typeof actions, BeagleStatus> {
  const random = createRandom(1, 'bot');
  let known: { level: Level; distanceOf: (beagle: Character) => number } | undefined;
  let steps: Outcome['steps'] = [];
  return ({ world }) => {
    if (world.resource(Visit).stage !== 'exploring') return {};
    const { level, grid } = caveOf(world);
    if (known?.level !== level) {
      known = { level, distanceOf: measureDistances(level, grid, limitsOf(world.tuning(Tuning))) };
    }
    const beagle = characterOf(world, beagleOf(world));
    if (steps[0]?.x !== beagle.x || steps[0].y !== beagle.y)
      steps = choose(world, beagle, known.distanceOf, random).steps;
    return steps.shift()?.intent ?? {};
  };
}
