import { verifyReplay } from '@playhead/core';
import { expect } from 'vitest';

/** A replay whose hashes are of another version passes on its status alone, which proves little. */
export function expectToHold(game, text) {
  const { ok, divergedAt, error, checkedHashes } = verifyReplay(game, text);
  expect({ ok, divergedAt, error }).toEqual({ ok: true });
  expect(checkedHashes).toBeGreaterThanOrEqual(Math.max(1, JSON.parse(text).hashes.length));
}
