import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { repository } from '../../../e2e/harness/serve.js';
import { progress } from '../report/text';
import type { Counts } from '../workloads/rooms/host';

const STEP = 20;
const SECONDS = 3;
const MOST_LATE = 0.01;
/** One bad reading may be the machine's doing, so it goes on until this many come in a row. */
const MISSES = 3;

async function start(name: string, words: readonly string[]): Promise<ChildProcess> {
  const outfile = join(repository, `tools/bench/node_modules/.cache/rooms/${name}.mjs`);
  await build({
    entryPoints: [join(repository, `tools/bench/src/workloads/rooms/${name}.ts`)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['@colyseus/*'],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
  return fork(outfile, words);
}

async function answerOf<T>(child: ChildProcess, question?: number): Promise<T> {
  if (question !== undefined) child.send(question);
  const hasDied = new AbortController();
  const abort = (): void => hasDied.abort();
  child.once('exit', abort);
  const [answer] = await once(child, 'message', { signal: hasDied.signal });
  child.off('exit', abort);
  return answer;
}

/** The most rooms of four at which a server sends 99% of its frames within a tick of their time. */
export async function countRooms(engine: 'playhead' | 'relay'): Promise<number> {
  const host = await start('host', [engine]);
  let crowd: ChildProcess | undefined;
  try {
    crowd = await start('crowd', [engine, await answerOf<string>(host)]);
    let most = 0;
    for (let rooms = STEP; rooms <= most + MISSES * STEP; rooms += STEP) {
      await answerOf(crowd, STEP);
      await sleep(1000);
      const before = await answerOf<Counts>(host, 0);
      await sleep(1000 * SECONDS);
      const after = await answerOf<Counts>(host, 0);
      const late = (after.lateFrames - before.lateFrames) / (after.frames - before.frames);
      progress(`rooms, ${engine}: ${(100 * late).toFixed(2)}% of frames late at ${rooms}`);
      if (late <= MOST_LATE) most = rooms;
    }
    return most;
  } finally {
    crowd?.kill('SIGKILL');
    host.kill('SIGKILL');
  }
}
