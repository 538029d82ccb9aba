import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { EXIT } from '../program/exit';
import type { Installation } from '../program/installation';
import { type Bug, CHANNEL, JOB_VARIABLE, type Job, type Message } from './messages';

/** How a child ended. One that refused has said why. */
type Ending = 'done' | 'refused' | 'died';

/** Runs a job in a process of its own, which a game may kill by using up its memory. */
export async function runInChild(
  job: Job,
  { root }: Installation,
  hear: (message: Message) => void,
): Promise<Ending> {
  const args = [...process.execArgv, join(root, 'tools/cli/bin.js'), 'fuzz', '--', job.game];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, [JOB_VARIABLE]: JSON.stringify(job) },
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  const closing = once(child, 'close');
  let isDone = false;
  try {
    for await (const line of createInterface(child.stdio[CHANNEL] as Readable)) {
      const message: Message = JSON.parse(line);
      isDone ||= message.type === 'done';
      hear(message);
    }
  } catch (error) {
    child.kill();
    throw error;
  }
  const [code] = await closing;
  if (isDone) return 'done';
  return code === EXIT.refused ? 'refused' : 'died';
}

/** Plays a seed that killed its process twice more: to see where it dies, and to record it up to there. */
export async function explainDeath(
  job: Job,
  seed: number,
  installation: Installation,
): Promise<Bug> {
  const traced = { ...job, tracedSeed: seed };
  let last: Extract<Message, { type: 'traced' }>['trace'] | undefined;
  let hasSurvived = false;
  await runInChild(traced, installation, (message) => {
    if (message.type === 'traced') last = message.trace;
    hasSurvived ||= message.type === 'shrinking' || message.type === 'played';
  });
  const { options = {}, players, tuning, tick, place } = last ?? {};
  const bug = { kind: 'memory', seed, options, players, tuning, stack: [] };
  const death = 'The process ran out of memory or was killed';
  if (!last || hasSurvived) {
    return {
      ...bug,
      message: `${death}, but not when the run was played again`,
      replay: undefined,
    };
  }
  let replay: string | undefined;
  await runInChild({ ...traced, replayTick: tick }, installation, (message) => {
    if (message.type === 'replay') replay = message.replay;
  });
  return { ...bug, message: `${death} on tick ${tick}, in ${place}`, replay };
}
