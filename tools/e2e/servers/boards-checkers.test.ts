import { expect, onTestFinished, test, vi } from 'vitest';
import { runOf, TRAPS } from '../../../packages/server/test/arcade';
import { arcadeHost, post } from '../../../packages/server/test/serve-arcade';

const { folder, serve } = arcadeHost();
const fair = () => ({ name: 'Ada', replay: runOf(1) });
const trapped = (trap) => ({ name: 'Ada', replay: runOf(1, { options: { trap } }) });

async function serveWith(options) {
  const server = await serve({ data: folder, ...options });
  onTestFinished(() => server.close());
  return server;
}

test.each([
  ['endlessLoop', { checkSeconds: 1 }, 422, '1 s of processor time'],
  ['fullHeap', { checkMegabytes: 128 }, 422, '128 MB of memory'],
  ['fullBuffers', { checkMegabytes: 128 }, 422, '128 MB of memory'],
  ['exit', {}, 503, 'out of order'],
])(
  'a run that ends in %s costs one checker, and the next counts',
  async (trap, caps, status, cause) => {
    const server = await serveWith(caps);
    const answer = await post(server, trapped(TRAPS[trap]));
    expect(answer).toMatchObject({ status, error: expect.stringContaining(cause) });
    expect(await post(server, fair())).toMatchObject({ status: 201 });
  },
);

test('a full pool says so, keeps answering, and sends away those who wait when it stops', async () => {
  const server = await serve({ data: folder });
  const waiting = async () => (await (await fetch(`${server.address}/health`)).json()).waitingRuns;
  const untilWaiting = (runs) =>
    vi.waitFor(async () => expect(await waiting()).toBe(runs), { timeout: 30_000 });
  const postMany = (runs, from) =>
    Array.from({ length: runs }, () => post(server, trapped(TRAPS.endlessLoop), from));
  const busy = { status: 503, code: 'busy', retryAfter: '5' };

  // One is played, and the address has its half of the queue.
  const posts = postMany(33, '192.0.2.1');
  await untilWaiting(32);
  expect(await post(server, fair(), '192.0.2.1')).toMatchObject(busy);
  posts.push(...postMany(32, '192.0.2.2'));
  await untilWaiting(64);
  expect(await post(server, fair(), '192.0.2.3')).toMatchObject(busy);
  expect((await fetch(`${server.address}/games/arcade/boards/best`)).status).toBe(200);

  await server.close();
  for (const answer of await Promise.all(posts)) expect(answer).toMatchObject(busy);
});

test('a module that is not the game is the fault of the server, and its log says so', async () => {
  const server = await serveWith({ modules: { arcade: new URL('data:text/javascript,') } });
  expect(await post(server, fair())).toMatchObject({ status: 503 });
  expect(server.lines[0].error).toContain('must export "game" and "scoreRun"');
});
