import { expect, test } from 'vitest';
import { brawl, Tuning } from '../../../test/brawl';
import {
  createSim,
  defineGame,
  definePrefab,
  defineTuning,
  option,
  Position,
  verifyReplay,
} from '../..';

test.each([
  [{ seed: 1.5 }, '"seed" must be a whole number, not 1.5'],
  [{ options: { level: 6 } }, 'Option "level" must be a whole number from 1 to 5, not 6'],
  [{ rules: 0 }, '"rules" must be from 1 to 1, not 0'],
  [{ rules: 2 }, '"rules" must be from 1 to 1, not 2'],
  [{ rules: '1' }, '"rules" must be from 1 to 1, not "1"'],
  [{ options: [] }, '"options" must be an object, not a list'],
  [{ options: { level: 0 } }, 'not 0'],
  [{ options: { level: 1.5 } }, 'not 1.5'],
  [{ options: { level: '2' } }, 'not "2"'],
  [{ options: { lvl: 1 } }, 'Unknown option "lvl": this game has level'],
  [{ tuning: { shot: { sped: 1 } } }, 'tuning.shot: "sped"'],
  [
    { tuning: { shot: { speed: Number.NaN } } },
    'tuning.shot.speed must be a finite number, not NaN',
  ],
  [{ tuning: { sizes: ['big'] } }, 'tuning.sizes.0 must be a finite number'],
])('starting with %j is refused', (start, message) => {
  expect(() => createSim(brawl, start)).toThrow(message);
});

test('tuning overrides reach one sim only, and a restore undoes a retune', () => {
  const sim = createSim(brawl, { tuning: { goal: 5 }, record: true });
  const before = sim.snapshot();
  sim.retune({ shot: { speed: 1 } });
  expect(sim.world.tuning(Tuning)).toEqual({ shot: { speed: 1 }, goal: 5, sizes: [6, 14] });
  expect(createSim(brawl).tuning).toEqual(Tuning.defaults);
  expect(verifyReplay(brawl, sim.replay()).changedTuning).toEqual(['goal', 'shot.speed']);
  sim.restore(before);
  expect(verifyReplay(brawl, sim.replay())).toMatchObject({ ok: true, changedTuning: ['goal'] });
});

test('an option starts at its initial value or else its least, and takes either end', () => {
  const options = {
    level: option({ min: 1, max: 5 }),
    lives: option({ min: 0, max: 9, initial: 3 }),
  };
  const game = defineGame({ id: 'options', options });
  expect(createSim(game).options).toEqual({ level: 1, lives: 3 });
  const { world } = createSim(game, { options: { level: 5, lives: 0 } });
  expect([world.option(options.level), world.option(options.lives)]).toEqual([5, 0]);
});

test('a setting of -0, which JSON cannot hold, becomes 0', () => {
  const game = { ...brawl, options: { ...brawl.options, lives: option({ min: 0, max: 9 }) } };
  const sim = createSim(game, { seed: -0, options: { lives: -0 }, tuning: { goal: -0 } });
  expect([sim.seed, sim.options.lives, sim.tuning.goal]).toEqual([0, 0, 0]);
});

test("reading another game's option or tuning is refused", () => {
  const { world } = createSim(brawl);
  expect(() => world.option(option({ min: 1, max: 5 }))).toThrow('not among this game');
  expect(() => world.tuning(defineTuning({}))).toThrow('not this game');
});

const ship = defineGame({
  id: 'ship',
  tuning: defineTuning({ name: 'Ada', isArmed: true, cargo: ['tea', 1], hull: { size: 2 } }),
});

test('tuning holds text and flags, and the extra items of a list are like its last', () => {
  const tuning = { name: 'Bea', isArmed: false, cargo: ['rum', 2, 3] };
  expect(createSim(ship, { tuning }).tuning).toEqual({ ...tuning, hull: { size: 2 } });
});

test.each([
  [{ name: 1 }, 'tuning.name must be like "Ada", not 1'],
  [{ isArmed: 'no' }, 'tuning.isArmed must be like true, not "no"'],
  [{ cargo: {} }, 'tuning.cargo must be like a list, not an object'],
  [{ hull: [] }, 'tuning.hull must be like an object, not a list'],
  [{ hull: null }, 'tuning.hull must be like an object, not null'],
  [{ cargo: [{ ton: 1 }] }, 'tuning.cargo.0 must be like "tea", not an object'],
])('tuning of another shape, %j, is refused', (tuning, message) => {
  expect(() => createSim(ship, { tuning })).toThrow(message);
});

test('a prefab reads the tuning once, and again after a retune', () => {
  const goals = [];
  const Flag = definePrefab('Flag', (settings) => {
    goals.push(settings.tuning(Tuning).goal);
    return [Position({ x: goals.at(-1) })];
  });
  const sim = createSim(brawl, { tuning: { goal: 5 } });
  const plant = () => sim.world.get(sim.world.spawn(Flag), Position).x;
  plant();
  sim.restore(sim.snapshot());
  expect(plant()).toBe(5);
  sim.retune({ goal: 6 });
  expect([plant(), goals]).toEqual([6, [5, 6]]);
});

test("a snapshot's tuning carries over into code whose tuning has other names", () => {
  const version = (defaults) =>
    createSim(defineGame({ id: 'ship', tuning: defineTuning(defaults) }));
  const [old, newer] = [version({ speed: 1, drag: 2 }), version({ speed: 3, grip: 4 })];
  newer.restore(old.snapshot());
  expect(newer.tuning).toEqual({ speed: 1, grip: 4 });
  const untuned = createSim(defineGame({ id: 'ship' }));
  untuned.restore(old.snapshot());
  expect(untuned.tuning).toEqual({});
});

test('a tuning list that is empty can be filled', () => {
  const sim = createSim(brawl, { tuning: { sizes: [] } });
  sim.retune({ sizes: [4, 5] });
  expect(sim.world.tuning(Tuning).sizes).toEqual([4, 5]);
});
