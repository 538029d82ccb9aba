import { createSim } from '@playhead/core';
import { expect, test } from 'vitest';
import { game } from '../src';
import { startOfLeg } from '../src/sim/legs';
import { blendAt, moodOf, tonesOf } from '../src/view/districts/moods';

test("a leg's colours blend into the next one's with no jump, round after round", () => {
  const { world } = createSim(game);
  const channelsAt = (metres) =>
    Object.values(tonesOf(blendAt(world, metres))).flatMap((color) =>
      [16, 8, 0].map((shift) => (color >> shift) & 255),
    );
  for (let leg = 1; leg <= 13; leg++) {
    const gate = startOfLeg(world, leg);
    expect(moodOf(leg - 1)).toMatchObject(tonesOf(blendAt(world, gate - 200)));
    expect(moodOf(leg)).toMatchObject(tonesOf(blendAt(world, gate + 200)));
    for (let metres = gate - 200; metres < gate + 200; metres += 5) {
      const before = channelsAt(metres);
      const steps = channelsAt(metres + 5).map((channel, i) => Math.abs(channel - before[i]));
      expect(Math.max(...steps)).toBeLessThan(8);
    }
  }
});
