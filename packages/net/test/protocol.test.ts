import { expect, test } from 'vitest';
import { createTestNetwork, joinMatch } from '../src';
import { duel } from './duel';

const FRAMES = 10;

/** A line whose request can be changed, and that notes each message of frames. */
function tapped(line, change = (request) => request) {
  const batches = [];
  const connect = (request, { onMessage, onClose }) =>
    line.connect(change(request), {
      onClose,
      onMessage(message) {
        if (message[0] === FRAMES) batches.push(message[1]);
        onMessage(message);
      },
    });
  return { batches, now: () => line.now(), connect };
}

test('frames that change no input wait two ticks, and one that does goes at once', async () => {
  const game = duel();
  const network = createTestNetwork(game);
  const server = tapped(network.line());
  const first = await joinMatch(game, { server, options: { seconds: 600 } });
  const second = await joinMatch(game, { server: network.line(), room: first.room });
  function play(frames, inputAt) {
    server.batches.length = 0;
    for (let frame = 0; frame < frames; frame++) {
      network.advance();
      first.advance();
      second.advance(inputAt(frame));
    }
    return server.batches;
  }
  play(60, () => ({}));

  const quiet = play(60, () => ({}));
  expect(quiet).toEqual(Array.from({ length: 20 }, () => [[], [], []]));

  // Every seventh tick, so that the changes fall on each place in a batch of three.
  const busy = play(70, (frame) => ({ fire: Math.floor(frame / 7) % 2 === 0 }));
  const changes = busy.filter((frames) => frames.some((frame) => frame.length > 0));
  expect(changes.length).toBe(10);
  for (const frames of changes) expect(frames.slice(0, -1).flat()).toEqual([]);
  expect(Math.min(...changes.map(({ length }) => length))).toBe(1);
});

test('a client of a later protocol is told of the version, whatever else it asks', async () => {
  const game = duel();
  const later = ({ version }) => ({
    game: game.id,
    version: version.replace(/^\[1,/, '[2,'),
    room: { code: 'ABC' },
  });
  const server = tapped(createTestNetwork(game).line(), later);
  await expect(joinMatch(game, { server })).rejects.toMatchObject({ code: 'version' });
});
