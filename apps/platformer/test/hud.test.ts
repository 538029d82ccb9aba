import { createSim } from '@playhead/core';
import { seconds, stepFor, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { banner } from '../src/view/hud';

test('a run opens by saying where to go and how, and says so once', () => {
  const sim = createSim(game, { seed: 3 });
  const shown = () => banner(sim.status(), sim.world);
  stepFor(sim, seconds(3));
  expect(shown()?.text.en).toContain('kennel');
  stepFor(sim, seconds(2));
  expect(shown()?.text.en).toContain('Jump again');
  stepFor(sim, seconds(5));
  expect(shown()).toBeUndefined();
  tap(sim, { reset: true });
  expect(shown()?.title).toEqual({ en: 'Level 1', es: 'Nivel 1' });
  expect(shown()?.text.en).not.toContain('kennel');
});
