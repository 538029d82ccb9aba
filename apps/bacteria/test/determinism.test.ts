import { readFileSync } from 'node:fs';
import { verifyReplay } from '@playhead/core';
import { expectDeterministic, fuzz } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';

test('the recorded run still plays to the same win', () => {
  const text = readFileSync(new URL('recorded.replay.json', import.meta.url), 'utf8');
  expect(verifyReplay(game, text)).toMatchObject({ ok: true, status: { phase: 'won' } });
});

test('a run depends on its seed, options and inputs alone', () => {
  expectDeterministic(game, { seeds: 2, ticks: 600, options: { level: 8 }, createBot });
});

test('random play breaks no invariant', () => {
  expect(fuzz(game, { seeds: 4, ticks: 900, createBot })).toEqual([]);
});
