import {
  type Bot,
  createRandom,
  type Entity,
  type Random,
  type ReadonlyWorld,
} from '@playhead/core';
import { type Character, characterOf } from '@playhead/physics';
import { footingUnder, measureDistances } from './bot/distances';
import { type Outcome, rehearser } from './bot/rehearsal';
import { TRICKS } from './bot/tricks';
import type { actions } from './sim/actions';
import type { Level } from './sim/cave/level';
import { limitsOf } from './sim/cave/reach';
import { beagleOf, caveOf, Fainted, isStanding, Visit } from './sim/components';
import type { BeagleStatus } from './sim/status';
import { isInReach } from './sim/systems/partners';
import { TILE, Tuning } from './sim/tuning';

/** The columns that it aims for, counted from its own. */
const AIMS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -6, 6];
/** How many tiles of progress a treasure or a kill is worth. */
const PRIZE = 7;
/** Ticks added to a trick's length, so that it neither dithers nor hops without a reason. */
const OVERHEAD = 10;
const EFFORT = 12;

type Distances = (beagle: Character) => number;

function choose(
  world: ReadonlyWorld,
  entity: Entity,
  distanceOf: Distances,
  random: Random,
): Outcome {
  const beagle = characterOf(world, entity);
  const rehearse = rehearser(world, entity);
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

/** Gives the distances to a footing, and measures them again only for another footing or level. */
function rememberingDistances(): (world: ReadonlyWorld, goal: number) => Distances {
  let known: { level: Level; goal: number; distanceOf: Distances } | undefined;
  return (world, goal) => {
    const { level, grid } = caveOf(world);
    if (known?.level !== level || known.goal !== goal) {
      const distanceOf = measureDistances(level, grid, limitsOf(world.tuning(Tuning)), goal);
      known = { level, goal, distanceOf };
    }
    return known.distanceOf;
  };
}

/**
 * A player that tries a hundred moves in its head, and makes the one that best nears the door. It goes
 * to a fainted partner first, if there is a way.
 */
export function createBot(player = 0): Bot<typeof actions, BeagleStatus> {
  const random = createRandom(1 + player, 'bot');
  const toDoor = rememberingDistances();
  const toPartner = rememberingDistances();
  let steps: Outcome['steps'] = [];

  function wayOn(world: ReadonlyWorld, beagle: Character): Distances {
    const { level, grid } = caveOf(world);
    const fainted = world.first(Fainted);
    const rescue = fainted && toPartner(world, footingUnder(grid, characterOf(world, fainted)));
    if (rescue && rescue(beagle) < Infinity) return rescue;
    return toDoor(world, level.exit.y * level.width + level.exit.x);
  }

  return ({ world }) => {
    const entity = beagleOf(world, player);
    if (world.resource(Visit).stage !== 'exploring' || !isStanding(world, entity)) return {};
    const beagle = characterOf(world, entity);
    const fainted = world.first(Fainted);
    if (fainted && beagle.isGrounded && isInReach(world, entity, fainted)) return {};
    if (steps[0]?.x !== beagle.x || steps[0].y !== beagle.y)
      steps = choose(world, entity, wayOn(world, beagle), random).steps;
    return steps.shift()?.intent ?? {};
  };
}
