import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../../', import.meta.url));

/** Starts a program, and waits for it to print what says that it is ready. */
async function start(command, words, pattern, cwd) {
  const child = spawn(command, words, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  let output = '';
  const printed = new Promise((resolve) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output += text;
      if (pattern.test(output)) resolve(output.match(pattern));
    });
  });
  const failed = exited.then(() => Promise.reject(new Error(`${command} stopped:\n${output}`)));
  return {
    pid: child.pid,
    found: await Promise.race([printed, failed]),
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startRedis() {
  const port = await freePort();
  const words = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''];
  const redis = await start('redis-server', words, /Ready to accept/, tmpdir());
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** Runs `playhead serve` on a free port, with games named from the repository's root. */
export async function startServing(...words) {
  const all = ['tools/cli/bin.js', 'serve', '--port', '0', ...words];
  const server = await start(process.execPath, all, /at (http:\S+)\n/, root);
  return { ...server, address: server.found[1] };
}
