import { axis, createSim, defineGame } from '@playhead/core';
import { expect, test } from 'vitest';
import { createTimeline } from './index';

test('a timeline gives back the inputs that it recorded', () => {
  const timeline = createTimeline(createSim(defineGame({ id: 'bare', actions: { move: axis() } })));
  timeline.record({ move: 0.5 });
  timeline.record();
  expect([timeline.inputAt(1), timeline.inputAt(2)]).toEqual([{ move: 0.5 }, {}]);
});
