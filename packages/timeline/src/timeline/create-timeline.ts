import { type Actions, type Replay, type Sim, type Status, TICKS_PER_SECOND } from '@playhead/core';
import { History } from '../history/history';
import { Playhead } from './playhead';
import type { Timeline, TimelineOptions } from './timeline';

const DEFAULT_MAX_BYTES = 32 * 1024 * 1024;

function isAtStartOf({ start, firstTick }: Replay, { seed, tick, world }: Sim): boolean {
  return seed === start.seed && tick === firstTick && world.players === (start.players ?? 1);
}

/** Starts keeping a sim's history, from the tick where it stands. A bad option throws. */
export function createTimeline<A extends Actions, S extends Status, T extends object>(
  sim: Sim<A, S, T>,
  options: TimelineOptions<NoInfer<A>> = {},
): Timeline<A, S, T> {
  const {
    maxBytes = DEFAULT_MAX_BYTES,
    maxTicks = Number.POSITIVE_INFINITY,
    interval = TICKS_PER_SECOND,
    replay,
  } = options;
  const limits = { maxBytes, maxTicks, interval };
  for (const [name, value] of Object.entries(limits)) {
    if (typeof value !== 'number' || !(value >= 1)) {
      throw new Error(`"${name}" must be a number from 1 up, not ${String(value)}`);
    }
  }
  if (replay && !isAtStartOf(replay, sim)) {
    throw new Error("The sim is not the replay's run: make it with createSim(game, replay.start)");
  }
  return new Playhead(sim, new History(sim, limits, replay));
}
