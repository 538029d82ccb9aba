import { describe, expect, test } from 'vitest';
import { actions, brawl, Diary, Drone, play, Tuning } from '../../test/brawl';
import {
  createSim,
  defineComponent,
  defineGame,
  defineResource,
  f64,
  flag,
  Position,
  Safe,
  SystemError,
  shared,
  verifyReplay,
} from '..';

describe('input', () => {
  test('what is left out is released, 0 or unmoved; the rest is rounded and clamped', () => {
    const sim = createSim(brawl);
    const { input } = sim.world;
    const read = () => [
      input.held(actions.fire),
      input.axis(actions.turn),
      input.point(actions.aim),
    ];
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
});

test.each([
  [{ seed: 1.5 }, '"seed" must be a whole number, not 1.5'],
  [{ options: { level: 6 } }, 'Option "level" must be a whole number from 1 to 5, not 6'],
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

test('tuning overrides reach one sim only, and a retune ends the recording', () => {
  const sim = createSim(brawl, { tuning: { goal: 5 }, record: true });
  const before = sim.snapshot();
  sim.retune({ shot: { speed: 1 } });
  expect(sim.world.tuning(Tuning)).toEqual({ shot: { speed: 1 }, goal: 5, sizes: [6, 14] });
  expect(createSim(brawl).tuning).toEqual(Tuning.defaults);
  expect(() => sim.replay()).toThrow('retuned');
  sim.restore(before);
  expect(verifyReplay(brawl, sim.replay()).ok).toBe(true);
});

test('stepping on after a win leaves the result, and going back undoes it', () => {
  const sim = createSim(brawl, { tuning: { goal: 10 } });
  const start = sim.snapshot();
  while (sim.status().phase === 'playing') play(sim, 1);
  const result = sim.status();
  const later = play(sim, 200).snapshot();
  expect(sim.status()).toEqual(result);
  sim.restore(start);
  expect(sim.status()).toEqual({ phase: 'playing', score: 0, ticks: 0 });
  sim.restore(later);
  expect(sim.status()).toEqual(result);
});

test.each([
  [
    'a field, by one bit',
    (world, e) => world.add(e, Position({ x: world.get(e, Position).x * (1 + 2 ** -52) })),
  ],
  ['a choice', (world, e) => world.add(e, Drone({ mood: 'angry' }))],
  ['a component', (world, e) => world.add(e, Safe)],
  ['sleep', (world, e) => world.setAsleep(e, true)],
  ['a resource', (world) => world.resource(Diary).hits.push(1)],
  ['a random stream', (world) => world.random('drones').angle()],
  ['a timer', (world) => world.startTimer({ name: 'Fuse' }, 1)],
])('the hash notices a change in %s', (_, change) => {
  const sim = play(createSim(brawl), 7);
  const before = sim.hash();
  change(sim.world, sim.world.first(Drone));
  expect(sim.hash()).not.toBe(before);
});

test('a snapshot of another run is refused', () => {
  const sim = createSim(brawl);
  expect(() => sim.restore(createSim(brawl, { seed: 2 }).snapshot())).toThrow('brawl, seed 2');
  expect(() => sim.restore({ tick: 0 })).toThrow('not a snapshot');
});

test('snapshots point to shared data, copy the rest, and refuse what is not plain', () => {
  const Level = defineResource('Level', {
    tiles: shared(new Uint8Array(9)),
    seen: new Uint8Array(9),
  });
  const sim = createSim(brawl);
  const { tiles, seen } = sim.world.resource(Level);
  sim.restore(sim.snapshot());
  expect(sim.world.resource(Level).tiles).toBe(tiles);
  expect(sim.world.resource(Level).seen).not.toBe(seen);
  sim.world.resource(Level).seen = new Set();
  expect(() => sim.snapshot()).toThrow('A Set is not plain data');
});

test('a snapshot carries over into newer code by name, and new fields get their defaults', () => {
  const version = (fields, stats) => ({
    Tank: defineComponent('Tank', fields),
    Stats: defineResource('Stats', stats),
    sim: createSim(defineGame({ id: 'tanks' })),
  });
  const old = version({ fuel: f64(), rust: f64() }, { kills: 0 });
  const tank = old.sim.world.spawn(old.Tank({ fuel: 7 }));
  old.sim.world.resource(old.Stats).kills = 3;
  const { sim, Tank, Stats } = version(
    { armour: f64(2), fuel: f64(), isNew: flag(true) },
    { kills: 0, shots: 9 },
  );
  sim.restore(old.sim.snapshot());
  expect(sim.world.query(Tank)).toEqual([tank]);
  expect(sim.world.get(tank, Tank)).toEqual({ armour: 2, fuel: 7, isNew: true });
  expect(sim.world.resource(Stats)).toEqual({ kills: 3, shots: 9 });
});

test.each([60, 70])(
  'a system that throws on tick %i is named, stops the sim, and is in the replay',
  (tick) => {
    function misfire(world) {
      if (world.tick === tick) throw new Error('jammed');
    }
    const game = { ...brawl, systems: { react: [misfire] } };
    const sim = play(createSim(game, { record: true }), tick - 1);
    const before = sim.snapshot();
    const error = `misfire failed on tick ${tick}: jammed`;
    expect(() => sim.step()).toThrow(error);
    expect(() => sim.step()).toThrow(SystemError);
    expect(verifyReplay(game, sim.replay())).toMatchObject({ ok: false, divergedAt: tick, error });
    sim.restore(before);
    expect(verifyReplay(game, sim.replay())).toMatchObject({ ok: true, ticks: tick - 1 });
  },
);

test('a probe sees each system in its phase', () => {
  const sim = createSim(brawl);
  const seen = [];
  sim.probe = (system, phase, run) => {
    seen.push(`${phase} ${system.name}`);
    run();
  };
  expect(play(sim, 20).hash()).toBe(play(createSim(brawl), 20).hash());
  expect(seen).toEqual(expect.arrayContaining(['control shoot', 'collide detectCollisions']));
});
