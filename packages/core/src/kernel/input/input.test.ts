import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actions, brawl, play } from '../../../test/brawl';
import { button, createSim, defineGame, vector, verifyReplay } from '../..';

test('what is left out is released, 0 or unmoved; the rest is rounded and clamped', () => {
  const sim = createSim(brawl);
  const { input } = sim.world;
  const read = () => [input.held(actions.fire), input.axis(actions.turn), input.point(actions.aim)];
  sim.step({ fire: true, turn: -7, aim: { x: 1.23456, y: -0.001 } });
  expect(read()).toEqual([true, -1, { x: 1.23, y: 0 }]);
  sim.step({});
  expect(read()).toEqual([false, 0, { x: 1.23, y: 0 }]);
});

test('a button is pressed on one tick and released on one', () => {
  const sim = createSim(brawl);
  const { input } = sim.world;
  const edges = [true, true, false, false].map((fire) => {
    sim.step({ fire });
    return [input.pressed(actions.fire), input.released(actions.fire)];
  });
  expect(edges).toEqual([
    [true, false],
    [false, false],
    [false, true],
    [false, false],
  ]);
});

test.each([
  [{ jump: true }, 'Unknown action "jump": this game has fire, turn, aim'],
  [{ toString: true }, 'Unknown action "toString"'],
  [{ turn: Number.NaN }, 'Action "turn" needs a finite number, not NaN'],
  [{ aim: { x: 1, y: Infinity } }, 'Action "aim.y" needs a finite number, not Infinity'],
  [{ aim: null }, 'Action "aim.x" needs a finite number'],
  [{ fire: 'yes' }, 'Action "fire" needs true or false, not "yes"'],
])('%j is refused, and changes nothing', (input, message) => {
  const sim = play(createSim(brawl, { record: true }), 10);
  const before = [sim.tick, sim.hash(), sim.replay()];
  expect(() => sim.step({ aim: { x: 9, y: 9 }, ...input })).toThrow(message);
  expect([sim.tick, sim.hash(), sim.replay()]).toEqual(before);
});

test.each([
  [null, 'null'],
  ['fire', '"fire"'],
])('an input of %j is refused for being no object', (input, shown) => {
  expect(() => createSim(brawl).step(input)).toThrow(`an object of actions, not ${shown}`);
});

test('an action that is undefined counts as left out', () => {
  const [sim, idle] = [createSim(brawl), createSim(brawl)];
  sim.step({ fire: undefined, turn: undefined, aim: undefined });
  idle.step();
  expect(sim.hash()).toBe(idle.hash());
});

test('reading an action of another game is refused', () => {
  expect(() => createSim(brawl).world.input.held(button())).toThrow('not among this game');
  expect(() => createSim(defineGame({ id: 'idle' })).step({ fire: true })).toThrow('has none');
});

test('a restore brings back the input of its tick and of the one before', () => {
  const [sim, other] = [createSim(brawl), createSim(brawl)];
  sim.step({ fire: true, aim: { x: 3, y: 4 } });
  sim.step({ turn: 0.5 });
  other.restore(sim.snapshot());
  const { input } = other.world;
  expect([
    input.released(actions.fire),
    input.axis(actions.turn),
    input.point(actions.aim),
  ]).toEqual([true, 0.5, { x: 3, y: 4 }]);
});

test('an action that a snapshot lacks is at rest, and the others keep their values', () => {
  const wave = button();
  const newer = createSim({ ...brawl, actions: { wave, ...actions } });
  newer.step({ wave: true });
  newer.restore(play(createSim(brawl), 1).snapshot());
  const { input } = newer.world;
  expect([input.held(wave), input.held(actions.fire)]).toEqual([false, true]);
});

const move = vector();
const walk = defineGame({ id: 'walk', actions: { move } });

test.each([
  [
    { x: 0.304, y: -0.001 },
    { x: 0.3, y: 0 },
  ],
  [
    { x: 30, y: -40 },
    { x: 0.6, y: -0.8 },
  ],
  [
    { x: 1, y: 1 },
    { x: 0.7, y: 0.7 },
  ],
  [
    { x: -1e300, y: 0 },
    { x: -1, y: 0 },
  ],
  [undefined, { x: 0, y: 0 }],
])('a vector of %j is read as %j', (given, read) => {
  const sim = createSim(walk);
  sim.step({ move: { x: 0, y: 1 } });
  sim.step({ move: given });
  expect(sim.world.input.vector(move)).toEqual(read);
});

test('a vector is never longer than 1, and replays as it was played', () => {
  const part = fc.integer({ min: -1500, max: 1500 }).map((value) => value / 1000);
  const sim = createSim(walk, { record: true });
  const again = createSim(walk);
  for (const push of fc.sample(fc.record({ x: part, y: part }), { seed: 1, numRuns: 2000 })) {
    sim.step({ move: push });
    const read = sim.world.input.vector(move);
    again.step({ move: read });
    expect(Math.hypot(read.x, read.y)).toBeLessThan(1 + 1e-12);
    expect(again.world.input.vector(move)).toEqual(read);
  }
  expect(verifyReplay(walk, sim.replay()).ok).toBe(true);
});
