import { verifyReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { createTestNetwork, joinMatch } from '../src';
import { duel, duellist, masher } from './duel';
import { table } from './table';

const LINE = { roundTrip: 100, jitter: 20 };
const codeOf = (promise) => promise.then(() => 'joined').catch(({ code }) => code);
const agree = (game, matches) =>
  matches.every((match) => !match.desync && verifyReplay(game, match.replay()).ok);

test('the run starts when the room is full and ready, after its count-in', async () => {
  const { game, network, matches, inputs, play } = await table([LINE], {
    players: 2,
    countInSeconds: 3,
  });
  const [host] = matches;
  play(1);
  expect([host.phase, host.sim.tick, host.player]).toEqual(['lobby', 0, 0]);
  const room = ` ${host.room.toLowerCase()}\n`;
  const name = '<b>Ana</b>\u202e';
  matches.push(await joinMatch(game, { server: network.line(LINE), room, name, ready: false }));
  inputs.push(masher(5));
  play(1);
  expect(host.phase).toBe('lobby');
  expect(host.seats[1]).toMatchObject({ name: '<b>Ana</b>', isConnected: true, isReady: false });
  matches[1].setReady(true);
  play(1);
  expect([host.phase, host.sim.tick, Math.round(host.secondsToStart)]).toEqual(['playing', 0, 2]);
  play(3);
  expect(host.sealedTick).toBeGreaterThan(40);
});

test('quick matches bring together those who want the same game, and no others', async () => {
  const game = duel();
  const network = createTestNetwork(game);
  const join = (options) => joinMatch(game, { server: network.line(), ...options });
  const rooms = [];
  for (const options of [
    {},
    { quick: true },
    { quick: true, players: 3 },
    { quick: true },
    { quick: true },
  ]) {
    rooms.push((await join(options)).room);
  }
  expect(rooms.map((room) => rooms.indexOf(room))).toEqual([0, 1, 2, 1, 4]);
});

test('one who comes late to a full room watches, and never guesses', async () => {
  const { game, network, matches, inputs, play } = await table([LINE, LINE]);
  play(5);
  const watcher = await joinMatch(game, { server: network.line(LINE), room: matches[0].room });
  matches.push(watcher);
  inputs.push(masher(1));
  play(2, () => expect(watcher.sim.tick).toBe(watcher.sealedTick));
  expect([watcher.player, watcher.token, matches[0].watchers]).toEqual([undefined, undefined, 1]);
  expect(matches[0].sealedTick - watcher.sealedTick).toBeLessThan(6);
  expect(agree(game, matches)).toBe(true);
});

test('refusals say why', async () => {
  const { game, network, matches } = await table([{}]);
  const { room } = matches[0];
  const join = (options, own = game) => joinMatch(own, { server: network.line(), ...options });
  expect(await codeOf(join({ room: 'NOWHERE' }))).toBe('unknownRoom');
  expect(await codeOf(join({ room }, duel({ speed: 61 })))).toBe('version');
  expect(await codeOf(join({ room }, { ...game, rules: 2 }))).toBe('version');
  await expect(join({ room, name: 'x'.repeat(25) })).rejects.toThrow('24 characters at most');
  await expect(join({ players: 5 })).rejects.toThrow('"players" must be from 1 to 4');
  for (let i = 0; i < 32; i++) await join({ room, name: '🐶'.repeat(24) });
  expect(await codeOf(join({ room }))).toBe('full');
});

test('after ten seconds offline a player is back in their seat, and the bot filled in', async () => {
  const createBot = () => (sim) => ({ fire: sim.tick % 30 === 0 });
  const { game, lines, matches, inputs, play } = await table([LINE, LINE], { createBot });
  inputs[1] = () => ({});
  play(2);
  lines[1].isOffline = true;
  play(10);
  expect([matches[1].connection, matches[0].seats[1].isAway]).toEqual(['reconnecting', true]);
  lines[1].isOffline = false;
  play(3);
  const { shots } = duellist(matches[0].sim, 1);
  expect(shots).toBeGreaterThan(14);
  expect([matches[1].connection, matches[1].player]).toEqual(['connected', 1]);
  play(2);
  expect([matches[0].seats[1].isAway, duellist(matches[1].sim, 1).shots]).toEqual([false, shots]);
  expect(agree(game, matches)).toBe(true);
});

test('a hidden tab lets go of its keys, and catches up when it is shown', async () => {
  const { game, matches, inputs, asleep, play } = await table([LINE, LINE]);
  inputs[1] = () => ({ move: 1 });
  play(2);
  asleep.add(1);
  play(90);
  expect(matches[0].sim.world.inputOf(1).axis(game.actions.move)).toBe(0);
  asleep.clear();
  play(1);
  expect(matches[0].sim.world.inputOf(1).axis(game.actions.move)).toBe(1);
  expect(Math.abs(matches[0].sim.tick - matches[1].sim.tick)).toBeLessThan(3);
  expect(agree(game, matches)).toBe(true);
});

test('a reload gets the seat back by its token, and nobody else can take it', async () => {
  const { game, network, matches, play } = await table([LINE, LINE]);
  play(3);
  const [first] = matches;
  const { room, token } = first;
  const stranger = await joinMatch(game, { server: network.line(), room, token: 'guess' });
  matches[0] = await joinMatch(game, { server: network.line(LINE), room, token });
  play(2);
  expect([stranger.player, matches[0].player, first.error.code]).toEqual([
    undefined,
    0,
    'replaced',
  ]);
  expect(matches[0].sealedTick).toBeGreaterThan(260);
  expect(agree(game, matches)).toBe(true);
});

test('when the server is killed, players are told, keep the replay, and go on in a new room', async () => {
  const { game, network, matches, play } = await table([LINE, { roundTrip: 300 }, LINE]);
  play(5.8);
  const { room } = matches[0];
  network.crash();
  play(3);
  expect(matches.map(({ error }) => error.code)).toEqual(['stopped', 'stopped', 'stopped']);
  const kept = JSON.parse(matches[0].replay());
  expect(kept.ticks).toBeGreaterThan(300);
  for (const i of [2, 0, 1]) await matches[i].resume();
  play(6);
  expect(matches.map((match) => [match.player, match.room, match.connection])).toEqual(
    [0, 1, 2].map((player) => [player, matches[0].room, 'connected']),
  );
  expect(matches[0].room).not.toBe(room);
  expect(matches[0].sealedTick).toBeGreaterThan(450);
  expect(JSON.parse(matches[1].replay()).hashes.slice(0, 5)).toEqual(kept.hashes);
  expect(agree(game, matches)).toBe(true);
});

test('the run goes on after twenty seconds without a player who does not come back', async () => {
  const { network, matches, play } = await table([LINE, LINE]);
  play(3);
  network.crash();
  play(2);
  await matches[1].resume();
  play(19);
  expect(matches[1].phase).toBe('lobby');
  play(6);
  expect([matches[1].phase, matches[1].seats[0].isAway]).toEqual(['playing', true]);
});

test('a rematch has a new seed, and goes ahead with those who stayed', async () => {
  const { game, matches, play } = await table([LINE, LINE, LINE], { options: { seconds: 2 } });
  play(3);
  const { seed } = matches[1].sim;
  await matches[0].leave();
  matches[1].setReady(true);
  play(1);
  expect(matches[1].phase).toBe('over');
  matches[2].setReady(true);
  play(1);
  const stayed = matches.slice(1);
  expect(stayed.map(({ phase, player }) => `${phase} ${player}`)).toEqual([
    'playing 0',
    'playing 1',
  ]);
  expect([matches[1].sim.world.players, matches[1].sim.seed === seed]).toEqual([2, false]);
  play(2);
  expect([matches[1].phase, agree(game, matches)]).toEqual(['over', true]);
});

test('a room expires when it is empty for a minute, or idle for half an hour', async () => {
  const game = duel();
  const network = createTestNetwork(game);
  const [left, idle] = await Promise.all(
    [1, 2].map(() => joinMatch(game, { server: network.line() })),
  );
  await left.leave();
  network.advance(61_000);
  expect(await codeOf(joinMatch(game, { server: network.line(), room: left.room }))).toBe(
    'unknownRoom',
  );
  expect(idle.connection).toBe('connected');
  network.advance(30 * 60_000);
  expect(idle.error.code).toBe('expired');
});
