// Springs and lifts. Neither blocks anything, and every footing already leads on, so they can't trap
// the beagle. What is checked here is that it can get on each, and from there to the prizes.

import { type Random, type TileGrid, tileAt, type Vector } from '@playhead/core';
import { TILE, type Tuned } from '../tuning';
import { type ItemPlan, pickTreasure } from './contents';
import type { LiftPlan } from './features';
import { AIR, createRoomGrid, fill, ROCK } from './frame';
import { ROOM } from './layout';
import { limitsOf, movesFrom } from './reach';
import { isAll } from './shape';

/** A spring or a lift, with the treasure that it leads to. */
export interface Ride<Plan> {
  readonly plan: Plan;
  readonly prizes: ItemPlan[];
}

/** The fewest free rows over a spring or an upright lift: any less, and a jump would do. */
const LEAST_HEIGHT = 7;
const FERRY_TRIES = 30;

function freeRowsAbove(grid: TileGrid, { x, y }: Vector, width: number): number {
  let rows = 0;
  while (isAll(grid, AIR, x, y - rows, width, 1)) rows++;
  return rows;
}

/** Biscuits at each step along a line, and a prize at its end. */
function trail(places: readonly Vector[], tuning: Tuned, random: Random): ItemPlan[] {
  const prize = pickTreasure(random, tuning);
  const last = prize === 'biscuit' ? 'bone' : prize;
  return places.map((place, index) => ({
    ...place,
    kind: index === places.length - 1 ? last : 'biscuit',
  }));
}

export function placeSpring(
  grid: TileGrid,
  spots: readonly Vector[],
  tuning: Tuned,
  random: Random,
): Ride<Vector> | undefined {
  const plan = spots.find(
    ({ x, y }) =>
      isAll(grid, ROCK, x - 1, y + 1, 3, 1) &&
      isAll(grid, AIR, x - 1, y - 3, 3, 4) &&
      freeRowsAbove(grid, { x, y }, 1) >= LEAST_HEIGHT,
  );
  const rise = Math.floor((tuning.features.springHeight * tuning.cave.caution) / TILE);
  if (!plan || rise < 3) return undefined;
  // The beagle's head is a row above its feet.
  const top = plan.y - Math.min(rise + 1, freeRowsAbove(grid, plan, 1) - 1);
  const places = [2, 1, 0].map((below) => ({ x: plan.x, y: top + below }));
  return { plan, prizes: trail(places, tuning, random) };
}

/** A lift that rises out of the ground. */
export function placeHoist(
  grid: TileGrid,
  spots: readonly Vector[],
  tuning: Tuned,
  random: Random,
): Ride<LiftPlan> | undefined {
  const base = spots.find(
    (spot) =>
      isAll(grid, ROCK, spot.x, spot.y + 1, 2, 1) && freeRowsAbove(grid, spot, 2) >= LEAST_HEIGHT,
  );
  if (!base) return undefined;
  const up = freeRowsAbove(grid, base, 2) - 3;
  const places = [2, 1, 0].map((below) => ({ x: base.x, y: base.y - up - 1 + below }));
  return { plan: { ...base, across: 0, up }, prizes: trail(places, tuning, random) };
}

/** A lift that crosses open air, and that can be boarded at its left end from one of `footings`. */
export function placeFerry(
  grid: TileGrid,
  footings: readonly number[],
  tuning: Tuned,
  random: Random,
): Ride<LiftPlan> | undefined {
  const limits = limitsOf(tuning);
  for (let attempt = 0; attempt < FERRY_TRIES; attempt++) {
    const across = random.integer(4, 8);
    const x = random.integer(2, ROOM.columns - 4 - across);
    const y = random.integer(ROOM.ceiling + 3, ROOM.rows - ROOM.floor - 4);
    if (!isAll(grid, AIR, x - 1, y - 2, across + 4, 5)) continue;
    const docked = createRoomGrid(grid);
    fill(docked, ROCK, x, y + 1, 2, 1);
    const isDeck = (footing: number): boolean => [x, x + 1].includes(footing - y * ROOM.columns);
    const isStill = (footing: number): boolean =>
      !tileAt(docked, footing % ROOM.columns, Math.floor(footing / ROOM.columns) - 1);
    if (!footings.some((from) => isStill(from) && movesFrom(docked, limits, from).some(isDeck)))
      continue;
    const places = [3, 2, 1, 0].map((back) => ({ x: x + across + 1 - back, y }));
    return { plan: { x, y, across, up: 0 }, prizes: trail(places, tuning, random) };
  }
  return undefined;
}
