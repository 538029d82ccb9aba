import { createSim } from '@playhead/core';
import { createBot, game } from '@playhead/platformer';
import { seconds, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';

/** A boss, a dark cave with vents, and the twists that change how the beagle must move. */
const LEVELS = [5, 8, 11, 13, 14];

test.each(LEVELS.flatMap((level) => [1, 2].map((players) => ({ level, players }))))(
  'bots win level $level of Space Beagle through input alone, with $players playing',
  ({ level, players }) => {
    const sim = createSim(game, { seed: 1, players, options: { level } });
    const player = Array.from({ length: players }, (_, each) => createBot(each));
    const isDone = () => sim.status().level > level || sim.status().phase === 'lost';
    stepUntil(sim, isDone, { player, within: seconds(600) });
    expect(sim.status()).toMatchObject({ level: level + 1, phase: 'playing' });
  },
);
