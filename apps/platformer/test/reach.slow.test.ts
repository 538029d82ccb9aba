// The generator proves one room at a time, on cells. These tests look at whole levels, and one
// of them leaves its model of a jump aside and uses the controller itself.

import { floodFill } from '@playhead/core';
import { Platformer, PlatformerState, stepCharacter } from '@playhead/physics';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateLevel } from '../src';
import { intentOf, TRICKS } from '../src/bot/tricks';
import { ROOM } from '../src/sim/cave/layout';
import { furnishedGridOf, gridOf } from '../src/sim/cave/level';
import { isFooting, limitsOf, movesFrom, reachedFrom, reversed } from '../src/sim/cave/reach';
import { isHazard } from '../src/sim/cave/terrain';
import { standingIn } from '../src/sim/systems/stocking';
import { BEAGLE_SIZE, TILE, Tuning } from '../src/sim/tuning';

const { defaults } = Tuning;
const tuned = (moves, cave = {}) => ({
  ...defaults,
  moves: { ...defaults.moves, ...moves },
  cave: { ...defaults.cave, ...cave },
});
const initialOf = ({ schema }) =>
  Object.fromEntries(Object.entries(schema).map(([name, { initial }]) => [name, initial]));
const cellOf = ({ width }, at) => ({ x: at % width, y: Math.floor(at / width) });

/** Every footing that air joins to the spawn: more than any blow or bounce could get the beagle to. */
function footingsOf(level, grid = gridOf(level)) {
  const steps = floodFill(grid, { column: level.spawn.x, row: level.spawn.y });
  return [...steps.keys()].filter(
    (at) => steps[at] >= 0 && isFooting(grid, at % level.width, Math.floor(at / level.width)),
  );
}

function expectNoTrap(level, linksOf, footings = footingsOf(level)) {
  const at = ({ x, y }) => y * level.width + x;
  const known = new Map(footings.map((footing) => [footing, linksOf(footing)]));
  const links = (footing) => known.get(footing) ?? [];
  const fromSpawn = reachedFrom([at(level.spawn)], links);
  const toExit = reachedFrom([at(level.exit)], reversed(footings, links));
  expect(
    [level.exit, ...level.items, ...level.enemies].filter((place) => !fromSpawn.has(at(place))),
  ).toEqual([]);
  expect(
    footings.filter((footing) => !toExit.has(footing)).map((footing) => cellOf(level, footing)),
  ).toEqual([]);
}

function expectCautiousReach(seed, number, tuning) {
  const level = generateLevel(seed, number, tuning);
  const [grid, limits] = [gridOf(level), limitsOf(tuning)];
  expectNoTrap(level, (footing) => movesFrom(grid, limits, footing));
  // Again with the slopes and hazards, and never landing on a hazard.
  const furnished = furnishedGridOf(level);
  const isSafe = (footing) => !isHazard(furnished.tiles[footing + level.width]);
  const { springs, powers, lifts } = level.features;
  const hoists = lifts.filter(({ up }) => up > 0);
  expectNoTrap(
    { ...level, items: [...level.items, ...springs, ...powers, ...hoists] },
    (footing) => movesFrom(furnished, limits, footing).filter(isSafe),
    footingsOf(level, furnished).filter(isSafe),
  );
}

/** The footings on which the controller comes to stand, by simple moves from rest and with no dash. */
function realMovesFrom(level, tuning) {
  const terrain = { grid: gridOf(level) };
  const moves = { ...initialOf(Platformer), ...tuning.moves };
  const state = initialOf(PlatformerState);
  const tricks = TRICKS.filter(({ dashAt }) => !dashAt);
  return (footing) => {
    const start = {
      ...standingIn(cellOf(level, footing), BEAGLE_SIZE.height),
      ...BEAGLE_SIZE,
      speedX: 0,
      speedY: 0,
      ...state,
      isGrounded: true,
    };
    const ends = new Set();
    for (const trick of tricks) {
      for (const aim of [-6, -4, -3, -2, -1, 1, 2, 3, 4, 6]) {
        const dog = { ...start };
        for (let tick = 0; tick < 200 && (tick < 14 || !dog.isGrounded); tick++) {
          stepCharacter(dog, moves, intentOf(trick, start.x + aim * TILE, tick, dog), terrain);
        }
        const [column, row] = [Math.floor(dog.x / TILE), Math.floor(dog.y / TILE)];
        if (isFooting(terrain.grid, column, row)) ends.add(row * level.width + column);
      }
    }
    return [...ends];
  };
}

test('the exit and every item can be reached, and the exit from every place the beagle can get to', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1, max: 7 }), (seed, level) =>
      expectCautiousReach(seed, level, defaults),
    ),
    { seed: 1, numRuns: 25 },
  );
});

test('that holds however the jump and the automaton are tuned', () => {
  const moves = fc.record({
    jumpHeight: fc.integer({ min: 8, max: 70 }),
    runSpeed: fc.integer({ min: 30, max: 200 }),
    airJumps: fc.integer({ min: 0, max: 1 }),
  });
  const cave = fc.record({
    fillPercent: fc.integer({ min: 0, max: 100 }),
    smoothness: fc.integer({ min: 0, max: 8 }),
  });
  fc.assert(
    fc.property(fc.integer(), moves, cave, (seed, moves, cave) =>
      expectCautiousReach(seed, 1, tuned(moves, cave)),
    ),
    { seed: 2, numRuns: 25 },
  );
});

test.each([
  ['as tuned', 5, defaults],
  ['with a low jump and no second one', 6, tuned({ jumpHeight: 42, airJumps: 0 })],
])('the controller itself can do all that a cave asks, %s', (_, seed, tuning) => {
  const level = generateLevel(seed, 1, tuning);
  expectNoTrap(level, realMovesFrom(level, tuning));
});

test('a drop is one-way: no footing in a lower room is within a stomp and every jump of the lip', () => {
  const { moves, beagle } = defaults;
  const highest =
    Math.max(moves.jumpHeight, 12 + beagle.stompBounce) + moves.airJumpHeight + moves.cornerSlide;
  for (let seed = 0; seed < 10; seed++) {
    const level = generateLevel(seed, 2);
    const rows = [...new Set(footingsOf(level).map((footing) => cellOf(level, footing).y))];
    for (const [index, row] of rows.slice(1).entries()) {
      const isNewRoom = Math.floor(row / ROOM.rows) !== Math.floor(rows[index] / ROOM.rows);
      if (isNewRoom) expect((row - rows[index]) * TILE).toBeGreaterThan(highest);
    }
  }
});

test('no spring or lift takes the beagle back up a shaft', () => {
  const { moves, features } = defaults;
  const spare = moves.airJumpHeight + moves.cornerSlide;
  const belowLip = (row) => ((row % ROOM.rows) + 1 + ROOM.floor) * TILE;
  const { springs, lifts } = generateLevel(1, 14).features;
  expect(Math.min(springs.length, lifts.length)).toBeGreaterThan(5);
  for (const { y } of springs) expect(belowLip(y)).toBeGreaterThan(features.springHeight + spare);
  for (const { y, up } of lifts) expect(belowLip(y - up)).toBeGreaterThan(moves.jumpHeight + spare);
});
