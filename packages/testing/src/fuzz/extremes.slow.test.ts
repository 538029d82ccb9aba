import { runInNewContext } from 'node:vm';
import { defineTuning, ranged, readReplay, verifyReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { actions, cartGame, withEndlessLoop, withFragileTuning } from '../../test/planted-bugs';
import { fuzz } from '../index';

const extreme = { seeds: 8, ticks: 200, extremeTuning: true };
const watchdog = (work) => runInNewContext('work()', { work }, { timeout: 500 });

test('extreme tuning finds what the defaults hide, names the values, and skips invariants', () => {
  const game = withFragileTuning();
  expect(fuzz(game, { ...extreme, extremeTuning: false })).toEqual([]);
  const findings = fuzz(game, extreme);
  expect(findings.map(({ kind, tuning }) => [kind, tuning])).toEqual([
    ['nan', { tank: { size: 0 } }],
  ]);
  expect(readReplay(game, findings[0].replay).start.tuning.tank).toEqual({ size: 0, leak: 0 });
  expect(verifyReplay(game, findings[0].replay).ok).toBe(true);
});

test('extreme runs reach both ends of each range and list, and the furthest point', () => {
  const tuning = defineTuning({
    sizes: ranged([2, 2], { min: 1, max: 5, minLength: 1, maxLength: 3 }),
    speed: 7,
  });
  const seen = new Set();
  function note(world) {
    const { sizes, speed } = world.tuning(tuning);
    seen.add(sizes.join()).add(speed).add(world.input.point(actions.aim).x);
  }
  fuzz(cartGame(note, { tuning }), extreme);
  expect([...seen]).toEqual(expect.arrayContaining(['1', '5,5,5', 1e9, 1e12, -1e12]));
});

test('a setup that extreme tuning breaks has a replay that breaks it again', () => {
  const tuning = defineTuning({ wheels: ranged(4, { min: 0, max: 8 }), speed: 7 });
  function setup(world) {
    if (world.tuning(tuning).wheels === 0) throw new Error('No wheels');
  }
  const game = cartGame(undefined, { tuning, setup });
  const [finding] = fuzz(game, { ...extreme, seeds: 1 });
  expect(finding).toMatchObject({ kind: 'throw', tick: 0, tuning: { wheels: 0 } });
  expect(verifyReplay(game, finding.replay).error).toContain('No wheels');
});

test('a watchdog catches an endless loop, with its system and a replay that reaches it', () => {
  const [finding] = fuzz(withEndlessLoop(), { seeds: 1, watchdog });
  const { tick, message, replay } = finding;
  expect(finding).toMatchObject({ kind: 'hang', seed: 1 });
  expect(message).toBe(`The run hangs on tick ${tick}, in system reload`);
  const alarmed = withEndlessLoop(() => {
    throw new Error('Looping');
  });
  expect(verifyReplay(alarmed, replay).error).toBe(`reload failed on tick ${tick}: Looping`);
});

test('a watchdog catches an endless setup', () => {
  function setup() {
    for (;;);
  }
  const [finding] = fuzz(cartGame(undefined, { setup }), { seeds: 1, watchdog });
  expect(finding.message).toBe('The run hangs on tick 0, in setup');
  expect(readReplay(cartGame(), finding.replay).ticks).toBe(0);
});

test('a run that the watchdog stops only once is slow, not hung', () => {
  let calls = 0;
  function impatient(work) {
    if (++calls === 2) throw new Error('Too slow');
    work();
  }
  expect(fuzz(cartGame(), { seeds: 1, ticks: 300, watchdog: impatient })).toEqual([]);
});
