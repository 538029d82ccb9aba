import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createBot, game } from '@playhead/asteroids';
import { joinMatch } from '@playhead/net';
import { expect, onTestFinished, test } from 'vitest';
import { playUntil } from './play.js';
import { startServing } from './processes.js';

test('a player of four-player Asteroids sends and receives under 3 kB a second in all', async () => {
  const { address, stop } = await startServing('apps/asteroids');
  const bytes = { sent: 0, received: 0 };
  const meter = createServer((near) => {
    const far = connect(Number(new URL(address).port), '127.0.0.1');
    for (const [from, to, way] of [
      [near, far, 'sent'],
      [far, near, 'received'],
    ]) {
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
      from.on('data', ({ length }) => {
        bytes[way] += length;
      });
    }
  });
  await once(meter.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    await stop();
    meter.close();
  });

  const host = await joinMatch(game, {
    server: `http://127.0.0.1:${meter.address().port}`,
    players: 4,
  });
  const matches = [host];
  while (matches.length < 4)
    matches.push(await joinMatch(game, { server: address, room: host.room }));
  Object.assign(bytes, { sent: 0, received: 0 });
  await playUntil(matches, createBot, () => host.sealedTick >= 600);
  // The count includes the WebSocket's own framing, and the bots steer on nearly every tick.
  console.log(`Bytes a second: ${bytes.sent / 10} sent, and ${bytes.received / 10} received`);
  expect((bytes.sent + bytes.received) / 10).toBeLessThan(3000);
});
