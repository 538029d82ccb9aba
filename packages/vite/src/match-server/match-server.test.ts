import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { matchServer } from '../index';

/** Stands in for `playhead serve`. It answers with its process id and its arguments. */
const COMMAND = `import { createServer } from 'node:http';
  const words = process.argv.slice(2);
  const server = createServer((_, response) => response.end(JSON.stringify({ pid: process.pid, words })));
  server.listen(Number(words.at(-1)), '127.0.0.1', () =>
    console.log('Listening on http://127.0.0.1:' + server.address().port));`;

async function serve(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'playhead-match-')));
  const all = {
    'bin.mjs': COMMAND,
    'main.js': 'export const server = import.meta.env.VITE_PLAYHEAD_SERVER;',
    'alone.js': 'export const server = undefined;',
    ...files,
  };
  mkdirSync(join(root, 'sim'));
  for (const [name, text] of Object.entries(all)) writeFileSync(join(root, name), text);
  const plugin = matchServer({ command: join(root, 'bin.mjs') });
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(async () => {
    await vite.close();
    rmSync(root, { recursive: true });
  });
  const codeOf = async (file) => (await vite.transformRequest(`/${file}`)).code;
  const save = (file) =>
    vite.environments.client.pluginContainer.watchChange(`${root}/${file}`.replaceAll('\\', '/'), {
      event: 'update',
    });
  return { root, vite, codeOf, save };
}

const ask = async (address) => (await fetch(address, { headers: { connection: 'close' } })).json();

test('a page gets a server, which keeps its port through a change of rules and stops with Vite', async () => {
  const { root, vite, codeOf, save } = await serve();
  const [, address] = /server = "(http:[^"]+)"/.exec(await codeOf('main.js'));
  const first = await ask(address);
  expect(first.words).toEqual(['serve', root.replaceAll('\\', '/'), '--port', '0']);

  await save('view/scene.ts');
  expect((await ask(address)).pid).toBe(first.pid);
  await save('sim/tuning.ts');
  expect((await ask(address)).pid).not.toBe(first.pid);

  await vite.close();
  await vi.waitFor(() => expect(ask(address)).rejects.toThrow(), { timeout: 10_000 });
});

test('no server starts for a page that reads no address, or that has been given one', async () => {
  const marking = `import { writeFileSync } from 'node:fs';
    writeFileSync(new URL('starts.txt', import.meta.url), 'started');`;
  const files = { 'bin.mjs': marking, 'starts.txt': '' };
  const alone = await serve(files);
  await alone.codeOf('alone.js');
  await alone.save('sim/tuning.ts');
  const given = await serve({ ...files, '.env': 'VITE_PLAYHEAD_SERVER=https://play.example' });
  expect(await given.codeOf('main.js')).toContain('https://play.example');
  const starts = [alone, given].map(({ root }) => readFileSync(join(root, 'starts.txt'), 'utf8'));
  expect(starts).toEqual(['', '']);
});

test('where the server cannot start, the page still loads, with no address', async () => {
  const { codeOf } = await serve({ 'bin.mjs': 'process.exit(2);' });
  expect(await codeOf('main.js')).toMatch(/server = undefined *;/);
});
