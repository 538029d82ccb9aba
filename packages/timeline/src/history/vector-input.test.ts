import { createSim, defineGame, vector } from '@playhead/core';
import { expect, test } from 'vitest';
import { createTimeline } from '../index';

test("a timeline keeps both of a vector's numbers", () => {
  const game = defineGame({ id: 'walk', actions: { move: vector() } });
  const timeline = createTimeline(createSim(game));
  timeline.record({ move: { x: 0.6, y: -0.8 } });
  expect(timeline.inputsAt(1)[0]).toEqual({ move: { x: 0.6, y: -0.8 } });
});
