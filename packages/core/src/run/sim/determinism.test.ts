import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyInputs, brawl, Drone, Shot } from '../../../test/brawl';
import {
  ContactBegan,
  ContactEnded,
  castRay,
  createSim,
  defineComponent,
  defineResource,
  defineTimer,
  f64,
  Health,
  Safe,
  verifyReplay,
  without,
} from '../..';

const always = (check) =>
  fc.assert(fc.property(fc.nat(), anyInputs, fc.nat(129), check), { seed: 1, numRuns: 15 });

function hashes(sim, inputs, between = () => {}) {
  return inputs.map((input) => {
    sim.step(input);
    between();
    return sim.hash();
  });
}

test('two sims stepped in turns give the hashes of one alone', () => {
  always((seed, inputs) => {
    const [one, other] = [createSim(brawl, { seed }), createSim(brawl, { seed: seed + 1 })];
    const alone = hashes(createSim(brawl, { seed }), inputs);
    expect(hashes(one, inputs, () => other.step({ fire: other.tick % 2 === 0 }))).toEqual(alone);
    expect(new Set([...alone, other.hash()]).size).toBe(inputs.length + 1);
  });
});

test('reading and querying between ticks changes no hash', () => {
  const Unused = defineComponent('Unused', { value: f64(3) });
  const Idle = defineResource('Idle', { value: 3 });
  always((seed, inputs, from) => {
    const sim = createSim(brawl, { seed });
    const { world } = sim;
    function pry() {
      if (sim.tick < from) return;
      world.query(Health, without(Safe), Drone);
      world.query(Shot, without(Unused));
      world.resource(Idle);
      world.timeLeft(defineTimer('Never'));
      world.events(ContactBegan);
      world.events(ContactEnded);
      castRay(world, { x: 0, y: 0 }, { x: 99, y: 99 });
      sim.status();
      sim.snapshot();
    }
    expect(hashes(sim, inputs, pry)).toEqual(hashes(createSim(brawl, { seed }), inputs));
  });
});

test('a snapshot restores exactly: again and again, backwards, forwards and into another sim', () => {
  always((seed, inputs, cut) => {
    const [sim, fresh, strayed] = [1, 2, 3].map(() => createSim(brawl, { seed, record: true }));
    hashes(sim, inputs.slice(0, cut));
    const [snapshot, hash] = [sim.snapshot(), sim.hash()];
    const rest = hashes(sim, inputs.slice(cut));
    const replay = sim.replay();
    hashes(strayed, inputs.toReversed());
    for (const target of [sim, fresh, strayed]) {
      target.restore(snapshot);
      expect([target.tick, target.hash()]).toEqual([cut, hash]);
      expect(hashes(target, inputs.slice(cut))).toEqual(rest);
      expect(target.replay()).toBe(replay);
    }
  });
});

test('a replay gives the hashes and the status of its run', () => {
  always((seed, inputs) => {
    const sim = createSim(brawl, {
      seed,
      options: { level: 3 },
      tuning: { shot: { speed: 411 } },
      record: true,
    });
    for (const input of inputs) sim.step(input);
    expect(verifyReplay(brawl, sim.replay())).toEqual({
      ok: true,
      ticks: inputs.length,
      checkedHashes: Math.ceil(inputs.length / 60),
      changedTuning: ['shot.speed'],
      status: sim.status(),
    });
  });
});

test('the hash is blind to capacity', () => {
  always((seed, inputs) => {
    const small = createSim({ ...brawl, capacity: 300 }, { seed });
    expect(hashes(small, inputs)).toEqual(hashes(createSim(brawl, { seed }), inputs));
  });
});
