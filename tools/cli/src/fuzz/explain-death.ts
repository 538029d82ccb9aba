import type { Installation } from '../program/installation';
import type { Bug, Job, Message } from './messages';
import { startChild } from './parent';

/** Plays a seed that killed its process twice more: to see where it dies, and to record it up to there. */
export async function explainDeath(
  job: Job,
  seed: number,
  installation: Installation,
): Promise<Bug> {
  const traced = { ...job, tracedSeed: seed };
  let last: Extract<Message, { type: 'traced' }>['trace'] | undefined;
  let hasSurvived = false;
  for await (const message of startChild(traced, installation).messages) {
    if (message.type === 'traced') last = message.trace;
    hasSurvived ||= message.type === 'shrinking' || message.type === 'played';
  }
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
  for await (const message of startChild({ ...traced, replayTick: tick }, installation).messages) {
    if (message.type === 'replay') replay = message.replay;
  }
  return { ...bug, message: `${death} on tick ${tick}, in ${place}`, replay };
}
