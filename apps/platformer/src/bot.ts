import {
  type Bot,
  createRandom,
  type Entity,
  Position,
  type Random,
  type ReadonlyWorld,
} from '@playhead/core';
import { type Character, characterOf } from '@playhead/physics';
import { footingUnder, measureDistances } from './bot/distances';
import { isNear } from './bot/foresight';
import { type Outcome, rehearser } from './bot/rehearsal';
import { TRICKS, type Trick } from './bot/tricks';
import type { actions } from './sim/actions';
import { arenaOf, isInside } from './sim/aliens/saucer';
import type { Level } from './sim/cave/level';
import { limitsOf } from './sim/cave/reach';
import { Boss, beagleOf, caveOf, Fainted, isStanding, Visit } from './sim/components';
import { AlienStirred, ShotFired } from './sim/events';
import type { BeagleStatus } from './sim/status';
import { isInReach } from './sim/systems/partners';
import { TILE, Tuning } from './sim/tuning';

/** The columns that it aims for, counted ahead from its own, the likeliest first. */
const AIMS = [6, -6, 3, -3, 4, -4, 2, -2, 1, -1, 0];
const MOVES = AIMS.flatMap((aim) => TRICKS.map((trick) => [trick, aim] as const));
/** In tiles of progress a tick: about half of a flat run's. It tries no more moves once one is this good. */
const GOOD_ENOUGH = 0.06;
/** How many tiles of progress a treasure or a kill is worth. */
const PRIZE = 7;
/** Ticks added to a trick's length, so that it neither dithers nor hops without a reason. */
const OVERHEAD = 10;
const EFFORT = 12;
/** How far from its plan, in world units, the beagle may be before it makes another. A lift moves it. */
const OFF_COURSE = 2;

/** How far from perfect a bot plays. */
export interface Skill {
  /** Ticks from the start of an attack until it thinks again. */
  readonly reaction: number;
  /** The most ticks by which it starts a move late. */
  readonly timing: number;
  /** The most world units by which it misses the place that it aims for. */
  readonly aim: number;
}

const PERFECT: Skill = { reaction: 0, timing: 0, aim: 0 };

type Distances = (beagle: Character) => number;

function choose(
  world: ReadonlyWorld,
  entity: Entity,
  distanceOf: Distances,
  random: Random,
  skill: Skill,
): Outcome {
  const beagle = characterOf(world, entity);
  const rehearse = rehearser(world, entity);
  const middle = (Math.floor(beagle.x / TILE) + 0.5) * TILE;
  const distance = distanceOf(beagle);
  const rated: { trick: Trick; goalX: number; rating: number }[] = [];
  for (const [trick, aim] of MOVES) {
    const goalX = middle + beagle.facing * aim * TILE;
    const { end, prizes, steps, isHurt } = rehearse(trick, goalX);
    const gain = distance - distanceOf(end) + PRIZE * prizes;
    const rate = gain / (steps.length + OVERHEAD + (trick.jump || trick.dashAt ? EFFORT : 0));
    // Where nothing gains, any safe move shakes it loose.
    const rating = isHurt ? -2 : gain > 0 ? rate : random.range(-1, 0);
    rated.push({ trick, goalX, rating });
    if (rating >= GOOD_ENOUGH) break;
  }
  const { trick, goalX } = rated.reduce((best, next) => (next.rating > best.rating ? next : best));
  return rehearse(trick, goalX + skill.aim * random.range(-1, 1), random.integer(0, skill.timing));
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
 * A player that tries up to a hundred moves in its head, and makes one that nears the door. It goes
 * to a fainted partner first, if there is a way.
 */
export function createBot(player = 0, skill: Skill = PERFECT): Bot<typeof actions, BeagleStatus> {
  const random = createRandom(1 + player, 'bot');
  const toDoor = rememberingDistances();
  const toPartner = rememberingDistances();
  let steps: Outcome['steps'] = [];
  let rethinkAt = Infinity;

  function wayOn(world: ReadonlyWorld, beagle: Character): Distances {
    const { level, grid } = caveOf(world);
    const fainted = world.first(Fainted);
    const rescue = fainted && toPartner(world, footingUnder(grid, characterOf(world, fainted)));
    if (rescue && rescue(beagle) < Infinity) return rescue;
    const boss = world.first(Boss);
    if (
      boss !== undefined &&
      world.get(boss, Boss).mood === 'dazed' &&
      isInside(arenaOf(level), beagle)
    )
      return ({ x }) => Math.abs(x - world.get(boss, Position).x) / TILE;
    return toDoor(world, level.exit.y * level.width + level.exit.x);
  }

  return ({ world }) => {
    const entity = beagleOf(world, player);
    if (world.resource(Visit).stage !== 'exploring' || !isStanding(world, entity)) return {};
    const beagle = characterOf(world, entity);
    const fainted = world.first(Fainted);
    if (fainted && beagle.isGrounded && isInReach(world, entity, fainted)) return {};
    const isRockFalling = world.events(ShotFired).some(({ kind }) => kind === 'rock');
    if (isRockFalling || world.events(AlienStirred).length > 0)
      rethinkAt = Math.min(rethinkAt, world.tick + skill.reaction);
    const isAlarmed = world.tick >= rethinkAt && beagle.isGrounded;
    if (isAlarmed || !steps[0] || !isNear(steps[0], beagle, OFF_COURSE, OFF_COURSE)) {
      steps = choose(world, entity, wayOn(world, beagle), random, skill).steps;
      rethinkAt = Infinity;
    }
    return steps.shift()?.intent ?? {};
  };
}
