import { createSim } from '@playhead/core';
import { seconds, stepFor, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { LOOKS } from '../src/view/missions/looks';
import { featsOf, MISSIONS } from '../src/view/missions/missions';
import { Wardrobe } from '../src/view/missions/wardrobe';

/** Plays as the shell would, for so many seconds and then to a pause. */
function play(time, { kept, isFair = true, first = {} } = {}) {
  const sim = createSim(game, { seed: 3 });
  const page = { kept, notes: [] };
  const wardrobe = new Wardrobe();
  const hooks = wardrobe.extension({
    sim,
    store: ({ initial }) => ({
      read: () => page.kept ?? initial,
      update: (change) => Object.assign(page, { kept: change(page.kept ?? initial) }),
    }),
    saveRun: () => ({ isFair }),
    note: ({ en }) => page.notes.push(en),
    playSound: () => undefined,
  });
  tap(sim, first);
  const bot = createBot();
  while (sim.tick < seconds(time)) {
    sim.step(bot(sim));
    hooks.onTick();
  }
  hooks.onStop();
  return { ...page, wardrobe };
}

test('each look but the first is the prize of one mission', () => {
  expect(MISSIONS.map(({ look }) => look).sort()).toEqual(Object.keys(LOOKS).slice(1).sort());
});

test('a mission is announced once, and the next one takes its place', () => {
  const { notes, kept, wardrobe } = play(50);
  expect(notes).toEqual(['Mission done! New look: Mint']);
  expect(kept.bests.distance).toBe(1062);
  expect(wardrobe.nextMission.en).toBe('Next mission: Roll 1,500 m.');
});

test('a worse run lowers nothing, and what a later build stored is kept', () => {
  const kept = { look: 'mint', bests: { orbs: 40, loops: 3 } };
  const after = play(5, { kept });
  expect(after.kept).toMatchObject(kept);
  expect([after.notes, after.wardrobe.look]).toEqual([[], LOOKS.mint]);
});

test.each([
  ['used a cheat', { first: { healthUp: true } }],
  ['was rewound', { isFair: false }],
])('a run that %s earns nothing', (_, run) => {
  expect(play(50, run)).toMatchObject({ kept: undefined, notes: [] });
});

test.each(['gold', 'constructor'])(
  'the stored look "%s", unearned or unknown, gives way to the first',
  (look) => {
    expect(play(0, { kept: { look, bests: {} } }).wardrobe.look).toBe(LOOKS.chrome);
  },
);

test('a crash ends a clean stretch, and the shock wave counts what it shatters', () => {
  const sim = createSim(game, { seed: 3 });
  const { obstacles } = sim.status();
  tap(sim, { special: true, invincible: true });
  stepFor(sim, seconds(40));
  const { blasted, cleanDistance, distance } = featsOf(sim.world);
  expect(blasted).toBe(obstacles);
  expect(cleanDistance).toBeGreaterThan(300);
  expect(cleanDistance).toBeLessThan(0.7 * distance);
});
