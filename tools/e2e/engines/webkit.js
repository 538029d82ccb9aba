import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { findOnPath } from '../harness/browsers.js';
import { freePort } from '../servers/processes.js';

/** WebDriver's characters for the keys that the games are played with. */
const KEYS = {
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
};

/** As much of a Playwright page as the tests use, made of plain WebDriver calls. */
function pageOf(call) {
  const act = (type, action) =>
    call('/actions', { actions: [{ type, id: type, actions: [action] }] });
  const key = (type) => (name) => act('key', { type, value: KEYS[name] ?? name });
  return {
    goto: (url) => call('/url', { url }),
    evaluate: (expression) => call('/execute/sync', { script: `return ${expression}`, args: [] }),
    keyboard: { down: key('keyDown'), up: key('keyUp') },
    mouse: {
      move: (x, y) => act('pointer', { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
      down: () => act('pointer', { type: 'pointerDown', button: 0 }),
      up: () => act('pointer', { type: 'pointerUp', button: 0 }),
    },
    screenshot: async ({ path }) => writeFileSync(path, await call('/screenshot'), 'base64'),
  };
}

/** Hands `use` a page in WebKitGTK. */
export async function withWebKit(use) {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run')) {
    throw new Error('Not found (on Debian: apt-get install webkit2gtk-driver xvfb)');
  }
  const port = await freePort();
  // It has no headless mode. In a process group of its own, it ends together with its display.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  async function call(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    for (let tries = 0; tries < 100 && !(await call('/status').catch(() => false)); tries++) {
      await wait(200);
    }
    const capabilities = { alwaysMatch: { timeouts: { script: 300_000 } } };
    const session = `/session/${(await call('/session', { capabilities })).sessionId}`;
    return await use(pageOf((path, body) => call(session + path, body)));
  } finally {
    process.kill(-driver.pid);
  }
}
