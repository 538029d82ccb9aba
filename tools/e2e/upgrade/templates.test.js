import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { isNotJunk } from 'junk';
import { launchOptions } from '../harness/chromium.js';
import { repository } from '../harness/serve.js';
import { play } from '../install/pages.js';
import { newFolder, run, scratch } from '../install/scratch.js';

const released = process.env.RELEASED_CHECKOUT;

function pack(name, checkout) {
  const folder = newFolder(name);
  run(`npm pack --pack-destination "${folder}"`, checkout);
  return `"${join(folder, readdirSync(folder)[0])}"`;
}

const [before, today] = [pack('before', released), pack('today', repository)];
const browser = await chromium.launch(launchOptions());
after(() => browser.close());

for (const template of readdirSync(join(released, 'tools/templates/games')).filter(isNotJunk)) {
  test(`a ${template} game made by the first release tests, builds and plays with today's package`, async () => {
    run(`npx -y --package ${before} playhead create ${template} --template ${template}`, scratch);
    const folder = join(scratch, template);
    run('npm install', folder);
    run('npx playhead sim . --ticks 600 --out before.replay.json', folder);

    for (const command of [`install ${today}`, 'test', 'run build']) run(`npm ${command}`, folder);
    run('npx playhead verify . before.replay.json', folder);
    run('npx playhead sim . --ticks 600 --out today.replay.json', folder);
    assert.equal(run(`node -p "require('./today.replay.json').format"`, folder), '2');
    await play(browser, pathToFileURL(join(folder, 'dist/offline.html')));
  });
}
