import { defineGame, Score } from '@playhead/core';
import { physics } from '@playhead/physics';
import { actions } from './actions';
import { Block, Settling } from './components';
import { buildPyramid, clearFallen } from './systems/blocks';
import { ballsLeft, fireCannon } from './systems/cannon';
import { Tuning } from './tuning';

export const game = defineGame({
  id: 'physics',
  actions,
  tuning: Tuning,
  plugins: [physics({ gravity: (settings) => ({ x: 0, y: settings.tuning(Tuning).gravity }) })],
  setup: buildPyramid,
  systems: {
    control: [fireCannon],
    settle: [clearFallen],
  },
  status: (world) => {
    const blocks = world.query(Block).length;
    const balls = ballsLeft(world);
    const hasChance = balls > 0 || world.timeLeft(Settling) > 0;
    return {
      phase: blocks === 0 ? 'won' : hasChance ? 'playing' : 'lost',
      score: world.resource(Score).points,
      blocks,
      balls,
    };
  },
});
