import {
  choose,
  chooser,
  chosen,
  createSim,
  defineGame,
  defineResource,
  Position,
  readReplay,
  verifyReplay,
} from '@playhead/core';
import { findDifference, readTrace } from '@playhead/timeline';
import { expect, test } from 'vitest';
import { Duellist, duel, duellist, Fired, masher, Tally } from './duel';
import { playRoughMatch } from './rough-match';
import { table } from './table';

const BAD = { roundTrip: 150, jitter: 40 };

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'over rough lines every client ends on the hash of a plain replay: seed %d',
  async (seed) => {
    const { matches, hashes, expected } = await playRoughMatch(duel(), seed, {
      seconds: 10,
      options: { seconds: 10 },
      playerOf: (player) => masher(10 * seed + player),
      createBot: seed % 2 ? masher : undefined,
    });
    expect(hashes).toEqual(expected);
    for (const match of matches) {
      expect([match.phase, match.sealedTick, match.desync]).toEqual(['over', 600, undefined]);
    }
  },
);

test.each([0, 150, 300, 800])('own input shows by the third tick at %d ms', async (roundTrip) => {
  const { matches, inputs, play } = await table([{ roundTrip }, { roundTrip }]);
  const [{ sim }] = matches;
  inputs[0] = () => ({});
  play(4);
  const before = sim.tick;
  let shownAt = null;
  matches[0].listener = {
    onTick() {
      if (duellist(sim, 0).shots > 0) shownAt ??= sim.tick;
    },
  };
  inputs[0] = () => ({ fire: true });
  play(2);
  expect(shownAt - before).toBe(3);
  expect(duellist(sim, 0).shots).toBe(1);
});

test('at 150 ms with jitter the run keeps its pace, however slow another player is', async () => {
  const lines = [
    { ...BAD, clockRate: 1.01 },
    { ...BAD, clockRate: 0.99 },
    { roundTrip: 900, loss: 0.1 },
  ];
  const { matches, play } = await table(lines);
  play(3);
  const steps = [];
  let last = matches.map(({ sim }) => sim.tick);
  const first = last;
  play(20, () => {
    const ticks = matches.map(({ sim }) => sim.tick);
    steps.push(ticks[0] - last[0], ticks[1] - last[1]);
    last = ticks;
    expect([matches[0].connection, matches[1].connection]).toEqual(['connected', 'connected']);
  });
  expect(Math.abs(last[0] - first[0] - 1200)).toBeLessThanOrEqual(2);
  expect(Math.abs(last[1] - first[1] - 1200)).toBeLessThanOrEqual(2);
  expect(Math.max(...steps)).toBeLessThanOrEqual(2);
  expect(steps.filter((step) => step !== 1).length / steps.length).toBeLessThan(0.03);
  expect(matches[0].seats.map(({ roundTrip }) => Math.round(roundTrip / 50))).toEqual([
    3,
    3,
    expect.any(Number),
  ]);
});

test.each([
  ['150 ms', BAD],
  ['250 ms and loss', { roundTrip: 250, jitter: 40, loss: 0.002 }],
])('the view hears each shot once, through rollbacks at %s', async (_, line) => {
  const { matches, inputs, play } = await table([line, line, line]);
  const heard = [];
  let rollbacks = 0;
  const hear = ({ world }) => {
    for (const { player, count, shot, x } of world.events(Fired)) {
      // The world stands at the event's own tick, so its entity can be read.
      expect(world.get(shot, Position).x).toBe(x);
      heard.push(`${player}:${count}`);
    }
  };
  matches[0].listener = { onTick: hear, onLateEvents: hear, onRollback: () => rollbacks++ };
  play(20);
  inputs.fill(() => ({}));
  play(2);
  const fired = [0, 1, 2].flatMap((player) =>
    Array.from({ length: duellist(matches[0].sim, player).shots }, (_, i) => `${player}:${i + 1}`),
  );
  expect(rollbacks).toBeGreaterThan(100);
  expect(heard.sort()).toEqual(fired.sort());
});

test('presses made during a stall all land, late and in order, and are heard once', async () => {
  const { matches, lines, inputs, play } = await table([BAD, BAD]);
  inputs.fill(() => ({}));
  play(3);
  let heard = 0;
  const hear = ({ world }) => {
    heard += world.events(Fired).length;
  };
  matches[0].listener = { onTick: hear, onLateEvents: hear };
  lines[0].stall(700);
  const presses = [true, false, true, false, true];
  inputs[0] = () => ({ fire: presses.shift() ?? false });
  play(0.6);
  expect(matches[0].connection).toBe('waiting');
  expect(matches[0].sim.tick - matches[0].sealedTick).toBe(20);
  play(3);
  expect(matches.map(({ sim }) => duellist(sim, 0).shots)).toEqual([3, 3]);
  expect([heard, matches[0].connection]).toEqual([3, 'connected']);
});

test('a choice counts once, however late the next input is', async () => {
  const pick = chooser();
  const Picks = defineResource('Picks', { all: [] });
  function note(world) {
    const choice = chosen(world, pick, 1);
    if (choice !== undefined) world.resource(Picks).all.push(choice);
  }
  const players = { min: 2, max: 2 };
  const game = defineGame({
    id: 'picks',
    players,
    actions: { pick },
    systems: { control: [note] },
  });
  const { matches, lines, inputs, play } = await table([BAD, BAD], { game, options: {} });
  inputs.fill(() => ({}));
  play(2);
  const script = [4, 'stall', 7, undefined, 2];
  inputs[1] = () => {
    const step = script.shift();
    if (step === 'stall') lines[1].stall(500);
    return typeof step === 'number' ? { pick: choose(step) } : {};
  };
  play(2);
  for (const { sim } of matches) expect(sim.world.resource(Picks).all).toEqual([4, 7, 2]);
});

test('a press between two ticks of a fast display is not lost', async () => {
  const { network, matches, play, inputs } = await table([{}, {}]);
  inputs.fill(() => ({}));
  play(1);
  for (let frame = 0; frame < 240; frame++) {
    network.advance(1000 / 240);
    matches[0].advance({ fire: frame % 21 === 0 && frame < 200 });
  }
  expect(duellist(matches[0].sim, 0).shots).toBe(10);
});

test('an ending shows only once it is sealed, and the replay stops there', async () => {
  const { game, matches, play } = await table([BAD, BAD], { options: { seconds: 2 } });
  const seen = new Set();
  play(1);
  play(3, () => seen.add(`${matches[0].sim.status().phase} ${matches[0].phase}`));
  expect([...seen]).toEqual(['playing playing', 'won playing', 'won over']);
  expect(matches[0].replay()).toBe(matches[1].replay());
  expect(verifyReplay(game, matches[0].replay())).toMatchObject({ ok: true, ticks: 120 });
  expect(matches[0].sim.status()).toEqual(matches[0].status());
  expect(matches[0].sim.tick).toBeGreaterThan(200);
});

function differenceBetween(one, other) {
  const search = findDifference(readTrace(one.replay()), readTrace(other.replay()));
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

test('a desync is caught within two seconds, with the player and the part that differ', async () => {
  const drift = (world) => {
    if (world.tick === 121) world.resource(Tally).luck += 0.5;
  };
  const games = [duel(), duel({ extra: drift }), duel()];
  const { game, matches, play } = await table([BAD, BAD, BAD], { games });
  let caughtAt = null;
  play(6, () => {
    if (matches.every(({ desync }) => desync)) caughtAt ??= matches[0].sealedTick;
  });
  expect(caughtAt - 121).toBeLessThan(120);
  expect(matches[0].desync).toEqual({
    tick: 180,
    players: [1],
    parts: [expect.stringMatching(/Tally/)],
  });
  expect(verifyReplay(game, matches[1].replay())).toMatchObject({ ok: false, divergedAt: 180 });
  play(8);
  expect(differenceBetween(matches[0], matches[1])).toMatchObject({
    tick: 121,
    agreedAt: 120,
    fields: [{ name: 'Tally.luck' }],
  });
});

test('a desync that does not repeat itself is traced to its second and its field', async () => {
  let calls = 0;
  const drift = (world) => {
    if (world.tick === 30) world.resource(Tally).luck += ++calls;
  };
  const { matches, play } = await table([BAD, BAD], { games: [duel(), duel({ extra: drift })] });
  play(4);
  expect(differenceBetween(matches[0], matches[1])).toMatchObject({
    tick: 60,
    agreedAt: 0,
    fields: [{ name: 'Tally.luck' }],
  });
});

test('a crash that only a wrong guess leads to harms nothing', async () => {
  function fragile(world) {
    const [, other] = world.query(Duellist);
    if (world.get(other, Position).x > 65) throw new Error('Too far');
  }
  const { game, matches, inputs, play } = await table([BAD, BAD], {
    game: duel({ extra: fragile }),
  });
  let ticks = 0;
  inputs[1] = () => ({ move: ++ticks > 60 && ticks <= 120 ? 1 : 0 });
  let jumps = 0;
  matches[0].listener = { onJump: () => jumps++ };
  play(4);
  expect([jumps > 0, matches[0].connection]).toEqual([true, 'connected']);
  expect(verifyReplay(game, matches[0].replay()).ok).toBe(true);
});

test('a real crash closes the match, and its replay repeats the crash', async () => {
  function fails(world) {
    if (world.tick === 90) throw new Error('Boom');
  }
  const { game, matches, play } = await table([BAD], { game: duel({ extra: fails }) });
  expect(() => play(3)).toThrow('Boom');
  expect(matches[0].error.code).toBe('crashed');
  expect(verifyReplay(game, matches[0].replay()).error).toContain('Boom');
});

test('a bad input throws, and the match goes on', async () => {
  const { game, matches, play } = await table([{}]);
  expect(() => matches[0].advance({ jump: true })).toThrow('no action "jump"');
  expect(() => matches[0].advance({ move: Number.NaN })).toThrow('"move" needs finite numbers');
  play(1);
  const replay = readReplay(game, matches[0].replay());
  expect([replay.ticks > 30, createSim(game, replay.start).world.players]).toEqual([true, 1]);
});
