import { readFileSync } from 'node:fs';
import { createSim, readReplay } from '@playhead/core';
import { fuzz } from '@playhead/testing';
import { expect, test } from 'vitest';

const shipped = Object.values(
  import.meta.glob('../../../apps/*/src/sim/game.ts', { eager: true, import: 'game' }),
);
const templates = import.meta.glob('../../templates/games/*/src/sim/tuning.ts', {
  eager: true,
  import: 'Tuning',
});

/** The paths of the numbers and lists that no range covers. */
function unranged(ranges, value, path = []) {
  if (path.join('.') in ranges) return [];
  if (typeof value === 'number' || Array.isArray(value)) return [path.join('.')];
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => unranged(ranges, value[key], [...path, key]));
}

test('every number in the tuning of the games and templates has a range', () => {
  expect(shipped.length).toBeGreaterThanOrEqual(5);
  const tunings = [...shipped.map(({ tuning }) => tuning), ...Object.values(templates)];
  expect(tunings.flatMap(({ ranges, defaults }) => unranged(ranges, defaults))).toEqual([]);
});

test.each([
  ['bacteria', 'colony', 'count', 1e9],
  ['platformer', 'cave', 'smoothness', 1e9],
  ['asteroids', 'wave', 'firstSize', 16_000],
])('a replay of %s with a huge %s.%s is refused as it is read', (id, group, name, value) => {
  const path = new URL(`../../../apps/${id}/test/recorded.replay.json`, import.meta.url);
  const file = JSON.parse(readFileSync(path, 'utf8'));
  file.tuning[group][name] = value;
  const game = shipped.find((game) => game.id === id);
  const refusal = new RegExp(`tuning.${group}.${name} must be .* to \\d+, not ${value}`);
  expect(() => readReplay(game, JSON.stringify(file))).toThrow(refusal);
});

test.for(shipped)('$id bears the ends of its ranges, and the largest seed', (game) => {
  const options = game.options.level ? { level: 1 } : {};
  expect(fuzz(game, { seeds: 4, ticks: 20, options, extremeTuning: true })).toEqual([]);
  expect(createSim(game, { seed: Number.MAX_SAFE_INTEGER }).status().phase).toBe('playing');
});
