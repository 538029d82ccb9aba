import { stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createTapFilter } from '../src/view/stray-taps';
import { range, shoot } from './range';

const FAR = { x: 900, y: -100 };
const NEAR = { x: 140, y: -160 };

/** Presses at the first point, moves through the rest and lets go. It gives the stars spent. */
function spentBy(sim, points, isPointer = true) {
  const filter = createTapFilter();
  const before = sim.status().ammo.length;
  const inputs = [...points.map((aim) => ({ aim, pull: true })), { aim: points.at(-1) }];
  for (const [i, input] of inputs.entries())
    sim.step(filter(input, sim.world, isPointer && i === 0));
  return before - sim.status().ammo.length;
}

test.each([
  ['a tap far from the sling', [FAR], 0],
  ['a slow, shaky click there', Array(50).fill(FAR).concat({ x: 908, y: -104 }), 0],
  ['a drag that starts there', [FAR, { x: 100, y: -100 }], 1],
  ['a click in the sling', [NEAR], 1],
])('only a pull that is meant spends a star: %s', (_, points, spent) => {
  expect(spentBy(range(), points)).toBe(spent);
});

test('a key shoots without moving, wherever the aim rests', () => {
  expect(spentBy(range(), [FAR], false)).toBe(1);
});

test('a tap to split that comes just after the star has landed spends nothing, even in the sling', () => {
  const sim = range(3);
  shoot(sim, 20, 0.6);
  stepUntil(sim, () => sim.status().canShoot);
  expect(spentBy(sim, [NEAR])).toBe(0);
  expect(spentBy(sim, [NEAR, { x: 100, y: -140 }])).toBe(1);
});
