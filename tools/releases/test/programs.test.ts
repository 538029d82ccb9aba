import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import results from '../1/programs/results.json';
import * as vite from '../1/programs/vite';

// The programs that need a page are run by the browser tests.
test.each(Object.entries(results.node))(
  'the first release’s %s program gives what it gave then',
  async (name, result) => {
    const { run } = await import(`../1/programs/${name}.ts`);
    expect(await run()).toEqual(result);
  },
);

test('the first release’s Vite config builds a page, its notices and its single file', async () => {
  const root = mkdtempSync(join(tmpdir(), 'playhead-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'index.html'), '<script type="module">console.log("Hello")</script>');
  await vite.run(root);
  expect(readdirSync(join(root, 'dist'))).toEqual([
    'assets',
    'index.html',
    'licences.txt',
    'offline.html',
  ]);
  expect(readFileSync(join(root, 'dist/offline.html'), 'utf8')).toMatch(/Hello.*Ours/s);
});
