import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../../', import.meta.url));

/** Starts a program, and waits for it to print what says that it is ready. */
async function start(command, words, pattern, options, stream = 'stdout') {
  const stdio = stream === 'stdout' ? ['ignore', 'pipe', 'inherit'] : ['ignore', 'ignore', 'pipe'];
  const child = spawn(command, words, { ...options, stdio });
  const exited = once(child, 'exit');
  let output = '';
  const printed = new Promise((resolve) => {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output += text;
      if (pattern.test(output)) resolve(output.match(pattern));
    });
  });
  const failed = exited.then(() => Promise.reject(new Error(`${command} stopped:\n${output}`)));
  return {
    pid: child.pid,
    found: await Promise.race([printed, failed]),
    output: () => output,
    stopReading: () => child[stream].destroy(),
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
  const redis = await start('redis-server', words, /Ready to accept/, { cwd: tmpdir() });
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** Debian keeps PostgreSQL's programs off the path, in a folder for each version. */
function postgresProgram(name) {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  return versions.map((version) => join(debian, version, 'bin', name)).find(existsSync) ?? name;
}

/** A new, empty PostgreSQL on loopback. `stop` deletes it, and `interrupt` keeps its files. */
export async function startPostgres() {
  // PostgreSQL refuses to run as root, and another user may not reach root's temporary folder.
  const isRoot = process.getuid?.() === 0;
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = isRoot ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  const cwd = mkdtempSync(join(isRoot ? '/tmp' : tmpdir(), 'playhead-postgres-'));
  if (isRoot) chownSync(cwd, user.uid, user.gid);
  const options = { ...user, cwd, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  const remove = () => rmSync(cwd, { recursive: true });
  const port = await freePort();
  const words = ['-D', 'data', '-p', `${port}`, '-h', '127.0.0.1', '-k', ''];
  const run = () => start(postgresProgram('postgres'), words, /ready to accept/, options, 'stderr');
  let postgres;
  try {
    const setUp = ['-D', 'data', '-U', 'playhead', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
    execFileSync(postgresProgram('initdb'), setUp, options);
    postgres = await run();
  } catch (cause) {
    remove();
    throw new Error(`Can't start PostgreSQL: is it installed? ${cause.message}`, { cause });
  }
  return {
    url: `postgres://playhead@127.0.0.1:${port}/postgres`,
    /** Stops it as a crash would, and starts it again once `meanwhile` is done. */
    async interrupt(meanwhile) {
      await postgres.stop('SIGQUIT');
      await meanwhile();
      postgres = await run();
    },
    stop: () => postgres.stop('SIGQUIT').then(remove),
  };
}

/**
 * Runs `playhead serve` on a free port, with games named from the repository's root. Unless the words
 * say where its boards are, they last as long as it does.
 */
export async function startServing(...words) {
  const data = mkdtempSync(join(tmpdir(), 'playhead-boards-'));
  const remove = () => rmSync(data, { recursive: true, force: true });
  const all = ['tools/cli/bin.js', 'serve', '--port', '0', '--data', data, ...words];
  // An operator's own database is no place for a test's runs.
  const options = { cwd: root, env: { ...process.env, PLAYHEAD_DATABASE: undefined } };
  try {
    const server = await start(process.execPath, all, /at (http:\S+)\n/, options);
    const stop = (signal) => server.stop(signal).finally(remove);
    return { ...server, address: server.found[1], stop };
  } catch (error) {
    remove();
    throw error;
  }
}
