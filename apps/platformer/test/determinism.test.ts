import { createSim, verifyReplay } from '@playhead/core';
import { expectDeterministic, stepFor, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Visit } from '../src/sim/components';
import recorded from './recorded.replay.json?raw';

test('random play is deterministic, and keeps every invariant', () => {
  expect(() => expectDeterministic(game, { seeds: 1, ticks: 400 })).not.toThrow();
});

test('hashes, snapshots and replays are exact across a door and across R', () => {
  const sim = createSim(game, { seed: 5, record: true });
  const bot = createBot();
  const isLeaving = () => sim.world.resource(Visit).stage === 'leaving';
  stepUntil(sim, isLeaving, { player: bot });
  const inputs = Array.from({ length: 200 }, (_, tick) => ({
    move: 1,
    jump: tick % 30 < 12,
    reset: tick === 120,
  }));
  const snapshots = new Map();
  const hashes = inputs.map((input, tick) => {
    if ([0, 1, 30, 110, 121].includes(tick)) snapshots.set(tick, sim.snapshot());
    sim.step(input);
    return sim.hash();
  });
  expect(sim.status().level).toBe(2);
  expect(verifyReplay(game, sim.replay())).toMatchObject({ ok: true, ticks: sim.tick });

  const other = createSim(game, { seed: 5 });
  for (const [tick, snapshot] of snapshots) {
    other.restore(snapshot);
    const again = inputs.slice(tick).map((input) => {
      stepFor(other, 1, input);
      return other.hash();
    });
    expect(again).toEqual(hashes.slice(tick));
  }
});

test('a recorded run still plays as it was recorded', () => {
  expect(verifyReplay(game, recorded)).toMatchObject({ ok: true, status: { level: 3 } });
});
