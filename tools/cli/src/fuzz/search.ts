import type { FuzzCounts } from '@playhead/testing';
import type { Installation } from '../program/installation';
import { explainDeath } from './explain-death';
import type { Bug, Job } from './messages';
import { type Child, startChild } from './parent';

/** Hears of a search, seed by seed. */
export interface Listener {
  onShrinking(seed: number): void;
  onBug(bug: Bug, gameId: string): void;
  /** There are no counts where the run killed its process. */
  onPlayed(counts?: FuzzCounts): void;
  /** Asked after each seed. */
  isOutOfTime(): boolean;
}

/**
 * Deals the seeds out to several processes, and reads their news in the order of the seeds, so the
 * findings are those of one process. Gives the game's id, or nothing if the job was refused.
 */
export async function search(
  job: Job,
  processes: number,
  installation: Installation,
  listener: Listener,
): Promise<string | undefined> {
  const seedStep = Math.min(processes, job.seeds);
  const start = (firstSeed: number): Child =>
    startChild({ ...job, firstSeed, seedStep }, installation);
  const children = [start(1)];
  const signatures = new Set<string>();

  /** Gives whether the search goes on. */
  async function follow(seed: number, gameId: string): Promise<boolean> {
    const { messages } = children[(seed - 1) % seedStep];
    let isNew = false;
    let hasHung = false;
    for (;;) {
      const { value: message } = await messages.next();
      if (!message) {
        for (const child of children) child.stop();
        listener.onBug(await explainDeath(job, seed, installation), gameId);
        listener.onPlayed();
        return false;
      }
      if (message.type === 'played') {
        listener.onPlayed(message.counts);
        return !hasHung;
      }
      if (message.type === 'shrinking' && !signatures.has(message.signature)) {
        isNew = true;
        signatures.add(message.signature);
        listener.onShrinking(seed);
      } else if (message.type === 'found' && isNew) {
        hasHung = message.bug.kind === 'hang';
        listener.onBug(message.bug, gameId);
      }
    }
  }

  try {
    const { value: first } = await children[0].messages.next();
    if (first?.type !== 'loaded') {
      if (children[0].hasRefused()) return undefined;
      throw new Error(`Can't load the game ${job.game}: its process died`);
    }
    while (children.length < seedStep) children.push(start(children.length + 1));
    for (let seed = 1; seed <= job.seeds; seed++) {
      if (!(await follow(seed, first.gameId)) || listener.isOutOfTime()) break;
    }
    return first.gameId;
  } finally {
    for (const child of children) child.stop();
  }
}
