import { expect, test } from 'vitest';
import { brawl, play } from '../../../test/brawl';
import { addScore, createSim, createWorld, defineGame, SystemError, verifyReplay } from '../..';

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
    expect(() => sim.snapshot()).toThrow(error);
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

test('a crash keeps its cause, and leaves the status of the last whole tick', () => {
  const spoil = (world) => {
    addScore(world, 5);
    if (world.tick === 3) throw 'jammed';
  };
  const sim = play(createSim({ ...brawl, systems: { react: [(world) => spoil(world)] } }), 2);
  expect(() => sim.step()).toThrow(
    expect.objectContaining({
      message: 'A system failed on tick 3: jammed',
      tick: 3,
      cause: 'jammed',
    }),
  );
  expect(sim.status()).toEqual({ phase: 'playing', score: 10, ticks: 2 });
});

test('the status follows a change made between ticks', () => {
  const sim = createSim(brawl);
  addScore(sim.world, 5);
  expect(sim.status().score).toBe(5);
});

test('a game that is only an id plays on for no score, from seed 1, and keeps no replay', () => {
  const sim = createSim(defineGame({ id: 'idle' }));
  sim.step();
  expect([sim.status(), sim.seed]).toEqual([{ phase: 'playing', score: 0 }, 1]);
  expect(() => sim.replay()).toThrow('"record: true"');
});

test('a bare world takes a seed, and a capacity from 1 to 1,048,576', () => {
  expect(createWorld({ capacity: 1_048_576 }).capacity).toBe(1_048_576);
  expect(createWorld({ seed: 7, capacity: 1 })).toMatchObject({ seed: 7, capacity: 1 });
});

test.each([0, 1.5, 1_048_577])('a capacity of %d is refused', (capacity) => {
  expect(() => createWorld({ capacity })).toThrow(`from 1 to 1048576, not ${capacity}`);
});
