// Seeded damage for the tests of every reader. `MUTATIONS=100` runs a hundred times as many cases.

import { createRandom } from '@playhead/core';
import { expect } from 'vitest';

const ODD_VALUES = [
  ...[undefined, null, true, false, 0, 1, 2, -1, 0.5, 1e9, 2 ** 53, 1e308, -1e308],
  ...['', 'x', '0', '\0', '__proto__', 'constructor', '9999-99-99', [], [null], [[]], {}],
];
const SCRAPS = ['', '9', '-', '"', ',', '[]', '{}', '{', 'null', '1e999', '.5', '%', 'é', '\0'];
/** What JavaScript says when code meets a value that it didn't check. */
const SLIP =
  /is not (a function|iterable)|Cannot (read|set|convert|destructure|use)|Invalid (typed )?array|call stack|\[object/;

export const casesOf = (quick) => quick * Number(process.env.MUTATIONS ?? 1);

function membersOf(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...membersOf(value[key])]);
}

/** A copy with one or two values replaced, at any depth, by odd ones or by others of its own. */
export function withOddValues(value, random) {
  const holder = [structuredClone(value)];
  for (let left = random.integer(1, 2); left > 0; left--) {
    const members = membersOf(holder);
    const [[owner, key], [other, otherKey]] = [random.pick(members), random.pick(members)];
    owner[key] = structuredClone(random.chance(0.8) ? random.pick(ODD_VALUES) : other[otherKey]);
  }
  return holder[0];
}

/** A text with a few characters replaced, or cut short. */
export function withScrap(text, random) {
  const at = random.integer(0, text.length);
  const rest = random.chance(0.1) ? '' : text.slice(at + random.integer(0, 3));
  return text.slice(0, at) + random.pick(SCRAPS) + rest;
}

export function damagedJson(text, random) {
  if (random.chance(0.25)) return withScrap(text, random);
  return JSON.stringify(withOddValues(JSON.parse(text), random)) ?? '';
}

/**
 * Calls `attempt` with a seeded random stream for each case. It must pass its own expectations, or
 * throw an error whose message is short and matches `refusal`. It gives `false` for a quiet refusal.
 */
export async function expectNoSlip({ cases, refusal, mayAllPass = false }, attempt) {
  const slips = new Map();
  const counts = { used: 0, refused: 0 };
  for (let seed = 1; seed <= casesOf(cases); seed++) {
    try {
      counts[(await attempt(createRandom(seed, 'mutations'))) === false ? 'refused' : 'used']++;
    } catch ({ name, message }) {
      const isClear = refusal?.test(message) && message.length < 500 && !SLIP.test(message);
      if (isClear && name !== 'AssertionError') counts.refused++;
      else slips.set(message.replace(/\d+/g, ''), `seed ${seed}: ${message}`);
    }
  }
  if (process.env.MUTATIONS) console.log(counts);
  expect([...slips.values()].slice(0, 20)).toEqual([]);
  expect(counts.used).toBeGreaterThan(0);
  if (!mayAllPass) expect(counts.refused).toBeGreaterThan(0);
}
