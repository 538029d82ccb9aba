import type { Sim } from '@playhead/core';
import type { Timeline } from '@playhead/timeline';
import type { SavedRun } from '../api/runs';
import type { Run } from './run';

/** The inspector may be showing an earlier tick than the run has reached. One that crashes has no end. */
function simAtEnd(timeline: Timeline): Sim | undefined {
  if (timeline.sim.tick >= timeline.end) return timeline.sim;
  const fork = timeline.fork();
  try {
    fork.seek(fork.end);
    return fork.sim;
  } catch {
    return undefined;
  }
}

/** A run as `RunMaker.load` takes it, unless it has ended or crashed, or isn't the shell's own. */
export function saveOf({
  timeline,
  id,
  isFair,
  breakdown,
  hasEnded,
  crash,
  source,
}: Run): SavedRun | undefined {
  if (hasEnded || crash || source) return undefined;
  const sim = simAtEnd(timeline);
  if (sim?.status().phase !== 'playing') return undefined;
  return { bytes: sim.save(), id, tick: sim.tick, isFair, breakdown: breakdown.lines };
}
