import { createSim, readReplay, Velocity, verifyReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import {
  actions,
  Cart,
  cartGame,
  options,
  Shots,
  withHiddenState,
  withNaN,
  withOdometer,
  withRareCrash,
  withStaleCache,
} from '../../test/planted-bugs';
import { expectDeterministic, fuzz, stepFor } from '../index';

const brief = { seeds: 7, ticks: 400 };

test('a sound game has no findings', () => {
  expect(fuzz(cartGame(), brief)).toEqual([]);
});

test.each([
  [7, [1, 2, 3, 4, 5, 6, 7]],
  [3, [1, 4, 7]],
])('%i seeds cover the levels evenly', (seeds, expected) => {
  const levels = new Set();
  fuzz(
    cartGame((world) => levels.add(world.option(options.level))),
    { seeds, ticks: 1 },
  );
  expect([...levels]).toEqual(expected);
});

test('a rare crash is named, and shrunk to the fewest ticks that cause it', () => {
  const game = withRareCrash();
  const [finding, ...others] = fuzz(game, { seeds: 28, ticks: 1200 });
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ kind: 'throw', options: { level: 7 } });
  // Nine presses, with a release between each two.
  expect(finding.message).toBe('reload failed on tick 17: Jammed');
  expect(verifyReplay(game, finding.replay)).toMatchObject({ ticks: 17, error: finding.message });
});

test('a NaN is named with the system that wrote it, and its replay has only the input that matters', () => {
  const game = withNaN();
  const [{ message, replay }] = fuzz(game, brief);
  expect(message).toBe(
    'Velocity.x of entity 1 is NaN on tick 1: recoil wrote it to Velocity.x first',
  );
  const recorded = readReplay(game, replay);
  expect(recorded.inputAt(1)).toEqual({ fire: true, move: 0, aim: { x: 0, y: 0 } });
  const sim = createSim(game, recorded.start);
  stepFor(sim, recorded.ticks, ({ tick }) => recorded.inputAt(tick + 1));
  expect(sim.world.get(1, Velocity).x).toBeNaN();
});

test('a NaN score is found, and its replay still opens', () => {
  const game = cartGame((world) => {
    if (world.tick === 5) world.resource(Shots).count = Number.NaN;
  });
  const [{ message, replay }] = fuzz(game, brief);
  expect(message).toContain('Shots.count of the resources is NaN on tick 5');
  expect(verifyReplay(game, replay)).toMatchObject({ ok: true, ticks: 5 });
});

test('a broken invariant is named', () => {
  const game = cartGame((world) => {
    if (world.input.held(actions.fire)) world.store(Cart).fuel[1] -= 30;
  });
  expect(fuzz(game, brief).map(({ message }) => message)).toEqual([
    'The invariant "fuel is never negative" is broken on tick 4',
  ]);
});

test('module state is named by tick, system and component', () => {
  const [{ kind, message }] = fuzz(withHiddenState(), { seeds: 2, ticks: 200 });
  expect(kind).toBe('divergence');
  expect(message).toContain('on tick 150, after system leakFuel, in component Cart.');
});

test('each run is saved and rolled back, as often each time, and says so', () => {
  const [first, second] = [[], []];
  for (const runs of [first, second]) {
    fuzz(cartGame(), { seeds: 2, ticks: 400, onProgress: (_, __, counts) => runs.push(counts) });
  }
  expect(first[1]).toMatchObject({ ticks: 400, players: 1, rollbacks: 5 });
  expect(first[1].saves).toBeGreaterThan(0);
  expect(second).toEqual(first);
});

test('state that is kept beside a world is found, though setup runs only once for the twin', () => {
  const ages = new WeakMap();
  const game = cartGame(function age(world) {
    if (world.tick < 200) return;
    ages.set(world, (ages.get(world) ?? 0) + 1);
    world.store(Cart).fuel[1] = ages.get(world);
  });
  for (const seed of [1, 2, 3, 4]) {
    expect(fuzz(game, { firstSeed: seed, seeds: seed, ticks: 300 })).toMatchObject([
      { kind: 'divergence', message: expect.stringContaining('component Cart') },
    ]);
  }
  let setups = 0;
  const setup = () => void setups++;
  fuzz(cartGame(undefined, { setup, invariants: {} }), { seeds: 1, ticks: 400 });
  expect(setups).toBe(2);
});

test('state that only a rollback spoils is named by its system', () => {
  const [{ kind, message }, ...others] = fuzz(withStaleCache(), { seeds: 2, ticks: 60 });
  expect([kind, others]).toEqual(['divergence', []]);
  expect(message).toContain('after system remember, in component Cart. It takes a rollback');
});

test('a save that loses something is a finding, unless saves are left out', () => {
  const game = withOdometer({ save: () => ({}), load: () => ({ ticks: 0 }) });
  const short = { seeds: 2, ticks: 60 };
  expect(fuzz(game, short)).toMatchObject([
    { kind: 'divergence', message: expect.stringMatching(/Distance.*It takes a save/) },
  ]);
  expect(fuzz(game, { ...short, saves: false })).toEqual([]);
});

test("a game that can't be saved is fuzzed without saves", () => {
  const runs = [];
  const onProgress = (_, __, counts) => runs.push(counts);
  expect(fuzz(withOdometer(), { seeds: 1, ticks: 60, onProgress })).toEqual([]);
  expect(runs).toEqual([{ ticks: 60, players: 1, saves: 0, rollbacks: 1 }]);
});

test('a throw in setup is a finding with no replay', () => {
  const setup = () => JSON.parse('');
  expect(fuzz(cartGame(undefined, { setup }), brief)).toMatchObject([
    { kind: 'throw', tick: 0, replay: undefined },
  ]);
});

test('a bot leads the way to what random play never reaches', () => {
  const game = cartGame((world) => {
    if (world.input.point(actions.aim).x === 123_456) throw new Error('Found');
  });
  const createBot = () => () => ({ aim: { x: 123_456, y: 0 } });
  expect(fuzz(game, brief)).toEqual([]);
  expect(fuzz(game, { ...brief, createBot })).toMatchObject([{ tick: 1 }]);
});

test('a bot that throws is a finding', () => {
  const createBot = () => () => JSON.parse('');
  expect(fuzz(cartGame(), { ...brief, createBot })).toMatchObject([
    { kind: 'throw', message: expect.stringContaining('bot failed on tick 0') },
  ]);
});

test('a bad option is an error, not a finding', () => {
  expect(() => fuzz(cartGame(), { options: { level: 8 } })).toThrow('from 1 to 7, not 8');
});

test('expectDeterministic names a crash and a NaN too', () => {
  const crashing = { seeds: 9, options: { level: 7 } };
  expect(() => expectDeterministic(withRareCrash(), crashing)).toThrow(/reload failed.*Jammed/);
  expect(() => expectDeterministic(withNaN())).toThrow(/Velocity.x .*NaN.*recoil/);
});
