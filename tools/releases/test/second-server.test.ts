import { Client } from '@colyseus/sdk';
import { createSim, dailySeed } from '@playhead/core';
import { createBoardClient, createTestNetwork, joinMatch } from '@playhead/net';
import { afterAll, expect, test } from 'vitest';
import { game } from '../2/scenes/picnic';
import { postgresSchema, servePicnic, TOKEN } from './board-server';
import { sampleText } from './samples';
import { fromHex } from './wire';

const pages = JSON.parse(sampleText('match/pages.json'));
const { finalHash } = JSON.parse(sampleText('match/match.replay.json'));
const { date, runs, removed, answers } = JSON.parse(sampleText('boards/answers.json'));
const [PING, FRAMES, PONG] = [1, 10, 11];

const server = await servePicnic(sampleText('boards/sqlite.sql'));
afterAll(server.close);

const during = (frame, messages) =>
  messages.filter(([at]) => at === frame).map(([, hex]) => fromHex(hex));
const framesIn = (messages) =>
  messages.flatMap(([kind, frames]) => (kind === FRAMES ? frames : []));

test("today's page asks as the released one did, and plays the released server's bytes", async () => {
  const [{ request, heard }] = pages;
  let frame = 0;
  let hear = null;
  const transport = {
    now: () => (frame * 1000) / 60,
    connect(asked, { onMessage }) {
      expect(JSON.parse(JSON.stringify(asked))).toMatchObject(request);
      hear = () => during(frame, heard).map(onMessage);
      hear();
      return { send: () => {}, close: async () => {} };
    },
  };
  const match = await joinMatch(game, { server: transport, name: request.name, ...request.plan });
  for (frame = 1; frame <= 300; frame++) {
    hear();
    match.advance();
  }
  expect([match.phase, JSON.parse(match.replay()).finalHash]).toEqual(['over', finalHash]);
});

test("today's room seals the released pages' bytes into the same frames", () => {
  const network = createTestNetwork(game);
  const heard = pages.map(() => []);
  const connections = pages.map(({ request }, player) =>
    network.line({ roundTrip: 60 }).connect(request, {
      onMessage: (message) => heard[player].push(message),
      onClose: (error) => expect.fail(error.message),
    }),
  );
  for (let frame = 1; frame <= 300; frame++) {
    network.advance();
    for (const [player, { sent }] of pages.entries()) {
      for (const message of during(frame, sent)) connections[player].send(message);
    }
  }
  const released = framesIn(pages[0].heard.map(([, hex]) => fromHex(hex))).slice(0, 180);
  expect(released.flat().length).toBeGreaterThan(20);
  expect(framesIn(heard[0]).slice(0, 180)).toEqual(released);
});

test("a real server takes the released page's request and bytes", async () => {
  const [{ request, sent }] = pages;
  const answer = await fetch(`${server.address}/rooms`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
  });
  const room = await new Client(server.address).consumeSeatReservation(await answer.json());
  const [, ping] = sent.find(([, hex]) => fromHex(hex)[0] === PING);
  const pong = new Promise((done) =>
    room.onMessage(0, (heard) => heard[0] === PONG && done(heard)),
  );
  room.connection.send(Buffer.from(ping, 'hex'));
  expect((await pong)[1]).toBe(fromHex(ping)[1]);
  await room.leave();
});

test("the released database gives the released answers, and still knows each run's owner", async () => {
  for (const [path, answer] of answers) expect(await server.get(path), path).toMatchObject(answer);
  const clientWith = (token) => createBoardClient(game, { server: server.address, token });
  const [own, other] = [TOKEN, 'the-token-of-another'].map(clientWith);
  expect((await own.post(runs[0])).id).toBe(runs[0].id);
  await expect(own.post(removed)).rejects.toMatchObject({ code: 'copy' });
  await expect(other.remove(runs[1].id)).rejects.toMatchObject({ code: 'notYours' });
  await own.remove(runs[1].id);

  const idle = createSim(game, { record: true });
  while (idle.status().phase === 'playing') idle.step();
  const { id } = await own.post({ name: 'Late', replay: idle.replay() });
  expect(await own.standing(id)).toMatchObject({ rank: 3, total: 3 });
});

test("a day's seed, and the released migrations of PostgreSQL, have not changed", async () => {
  expect(dailySeed(game, date)).toBe(JSON.parse(runs[2].replay).seed);
  const released = sampleText('boards/postgres-schema.sql');
  expect((await postgresSchema()).slice(0, released.length)).toBe(released);
});
