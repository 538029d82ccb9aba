import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { EXIT } from '../program/exit';
import type { Installation } from '../program/installation';
import { CHANNEL, JOB_VARIABLE, type Job, type Message } from './messages';

/** A process that plays a job. A game may kill it by using up its memory. */
export interface Child {
  /** Ends when the process does. */
  readonly messages: AsyncGenerator<Message, undefined>;
  /** Once it has ended: whether it refused its job, in which case it has said why. */
  hasRefused(): boolean;
  stop(): void;
}

export function startChild(job: Job, { root }: Installation): Child {
  const args = [...process.execArgv, join(root, 'tools/cli/bin.js'), 'fuzz', '--', job.game];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, [JOB_VARIABLE]: JSON.stringify(job) },
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  const closing = once(child, 'close');
  // Asked for at once, so that lines wait here until they are read.
  const lines = createInterface(child.stdio[CHANNEL] as Readable)[Symbol.asyncIterator]();
  async function* read(): Child['messages'] {
    for await (const line of lines) yield JSON.parse(line);
    await closing;
    return undefined;
  }
  return {
    messages: read(),
    hasRefused: () => child.exitCode === EXIT.refused,
    stop: () => void child.kill('SIGKILL'),
  };
}
