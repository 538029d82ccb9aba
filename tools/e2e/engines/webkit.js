import { spawn } from 'node:child_process';
import { setTimeout as wait } from 'node:timers/promises';
import { findOnPath } from '../harness/browsers.js';
import { freePort } from '../servers/processes.js';

/** Opens a page in WebKitGTK, by plain WebDriver calls, and hands `use` a way to evaluate expressions there. */
export async function withWebKit(url, use) {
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
    await call(`${session}/url`, { url });
    return await use((expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    );
  } finally {
    process.kill(-driver.pid);
  }
}
