import { createRandom } from '@playhead/core';
import { runOf } from './arcade';

const TOKEN = 'the-fuzzers-own-token';
const TEXTS = [
  ...['', ' ', '\0', '\ud800', '\u202e', '\n', '%', '%00', '%ZZ', '"', '\\', '$1', '😀'.repeat(30)],
  ...["'; DROP TABLE playhead_runs; --", '<script>', '__proto__', 'constructor', 'x'.repeat(5000)],
  ...['-1', '0', '2', '1.5', '1e400', '9'.repeat(30), '2027-02-30', '0000-01-01'],
];
const VALUES = [...TEXTS, null, true, -1, 0, 2, 0.5, 2 ** 31, 2 ** 53, 1e308, [], [[]], {}];
const KEYS = ['level', 'date', 'limit', 'players', 'rules', 'board', 'level[]', 'option.trap'];

/** Makes requests for the boards' routes, each a good one with a few seeded changes. */
export function createRouteFuzzer(seed, id) {
  const random = createRandom(seed);
  const pick = (list) => list[random.integer(0, list.length - 1)];

  /** Replaces, drops or adds one value, at any depth. */
  function changeValue(value) {
    if (typeof value !== 'object' || value === null || random.chance(0.05)) return pick(VALUES);
    const pairs = Object.entries(value);
    const at = random.integer(0, pairs.length);
    if (at === pairs.length) pairs.push([pick([...TEXTS, 'save', 'data']), pick(VALUES)]);
    else if (random.chance(0.2)) pairs.splice(at, 1);
    else pairs[at][1] = changeValue(pairs[at][1]);
    return Array.isArray(value) ? pairs.map((pair) => pair[1]) : Object.fromEntries(pairs);
  }

  function changeText(text) {
    const at = random.integer(0, text.length);
    const rest = random.chance(0.2) ? '' : text.slice(at + random.integer(0, 4));
    return text.slice(0, at) + pick(TEXTS) + rest;
  }

  function posting() {
    const replay = runOf(random.integer(0, 99), { options: { level: 9 } });
    const good = { name: 'Fuzzer', replay, token: TOKEN };
    const withReplay = (text) => JSON.stringify({ ...good, replay: text });
    const body = pick([
      () => withReplay(JSON.stringify(changeValue(JSON.parse(replay)))),
      () => withReplay(JSON.stringify(changeValue(changeValue(JSON.parse(replay))))),
      () => withReplay(changeText(replay)),
      () => JSON.stringify({ ...good, name: changeText('Ada') }),
      () => JSON.stringify(changeValue(good)),
      () => changeText(JSON.stringify(good)),
    ])();
    const header = pick([
      { 'content-encoding': pick(['gzip', 'br', 'other']) },
      { 'content-type': pick(['text/plain', 'application/json; charset=utf-7', ';;']) },
    ]);
    const headers = random.chance(0.1) ? header : { 'content-type': 'application/json' };
    return { path: 'arcade/runs', method: 'POST', headers, body };
  }

  function asking() {
    const route = pick(['boards/best', 'boards/daily', `runs/${id}`, `runs/${id}/standing`]);
    const parts = ['arcade', ...route.split('/')].map((part) =>
      random.chance(0.15) ? changeText(part) : part,
    );
    const pairs = Array.from({ length: random.integer(0, 2) }, () => [
      random.chance(0.8) ? pick(KEYS) : `option.${pick(TEXTS)}`,
      pick(TEXTS),
    ]);
    const token = encodeURIComponent(changeText(TOKEN).replaceAll('\ud800', ''));
    return {
      path: `${parts.join('/')}?${new URLSearchParams(pairs)}`,
      method: pick(['GET', 'GET', 'GET', 'GET', 'DELETE', 'PUT', 'POST']),
      headers: random.chance(0.8) ? { authorization: `Bearer ${token}` } : {},
    };
  }

  return () => (random.chance(0.5) ? posting() : asking());
}
