// What the script that records the shell's stored data and the test that opens it have in common.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { repository, serveFolder } from '../harness/serve.js';
import { serveOnlinePage } from '../servers/online-page.js';

export const SAMPLE = `${repository}tools/releases/2/stored/browser.json`;
export const VIEW = { viewport: { width: 640, height: 400 } };

/** A board that takes every run while it `isOpen`, and is otherwise too busy. */
async function startBoard() {
  const board = { isOpen: true, posts: [] };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const headers = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
    const isPost = request.method === 'POST';
    if (isPost) board.posts.push(JSON.parse(body));
    const answer = { id: `run-${board.posts.length}`, score: 1, rank: 1, total: 1, entries: [] };
    response.writeHead(isPost && !board.isOpen ? 503 : 200, headers).end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(board, { address, close: () => server.close() });
}

/** Serves the three games that between them store one of everything. */
export async function servePages() {
  const board = await startBoard();
  const sites = {
    runner: await serveOnlinePage('apps/runner', board.address),
    asteroids: await serveFolder('apps/asteroids/page'),
    slingshot: await serveFolder('apps/slingshot/page'),
  };
  const close = () => Promise.all([board, ...Object.values(sites)].map((each) => each.close()));
  return { board, sites, close };
}

/** Opens a game's title on a date, with its ticks left to `advance`. */
export async function openOn(page, site, date) {
  await page.addInitScript((now) => {
    Date.now = () => now;
    window.requestAnimationFrame = () => 0;
  }, Date.parse(date));
  await page.goto(`${site.url}?debug&renderer=canvas`);
}
