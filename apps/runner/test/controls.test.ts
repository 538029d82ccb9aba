import { seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { hud } from '../src/view/hud';
import { onEmptyRoad } from './empty-road';

/** The ticks that a jump lasts. */
const FLIGHT = 39;

test.each([
  [2, 3, { airborne: true, ability: 8 }],
  [2, 12, { airborne: false, ability: 9 }],
  [1, 3, { airborne: false, ability: 9 }],
])('under rules %i, Jump pressed %i ticks before landing leaves %j', (rules, early, after) => {
  const sim = onEmptyRoad({ rules });
  tap(sim, { jump: true });
  stepUntil(sim, () => sim.tick === FLIGHT - early);
  expect(sim.status().airborne).toBe(true);
  tap(sim, { jump: true });
  stepFor(sim, early + 2);
  expect(sim.status()).toMatchObject(after);
  stepFor(sim, seconds(1));
  expect(sim.status()).toMatchObject({ airborne: false, ability: after.ability });
});

test('a double tap fires one shock wave, and another can follow a second later', () => {
  const sim = onEmptyRoad();
  tap(sim, { special: true });
  stepFor(sim, 10);
  tap(sim, { special: true });
  expect(sim.status().ability).toBe(5);
  stepFor(sim, seconds(1));
  tap(sim, { special: true });
  expect(sim.status().ability).toBe(0);
});

test('the HUD marks a run from the moment that it uses a cheat', () => {
  const sim = onEmptyRoad();
  const mark = () => hud.find(({ label }) => label.en === 'Record').value(sim.status(), sim.world);
  expect(mark()).toBe('');
  sim.step({ healthUp: true });
  expect(mark().en).toBe('Off: cheat used');
});
