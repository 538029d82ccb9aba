import { verifyReplay } from '@playhead/core';
import { expectDeterministic } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import recorded from './recorded.replay.json?raw';

test('random play is deterministic, and keeps the invariants', () => {
  expect(() => expectDeterministic(game)).not.toThrow();
});

test('the recorded run still holds', () => {
  expect(verifyReplay(game, recorded)).toMatchObject({ ok: true, ticks: 3600 });
});
