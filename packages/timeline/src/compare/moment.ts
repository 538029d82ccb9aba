import type { Sim } from '@playhead/core';
import type { Timeline } from '../timeline/timeline';
import { INPUT, inputValues, type PartValues, valuesOf } from './values';

/** A run's state after one tick, in parts: the input, the entities, each component and each resource. */
export interface Moment {
  readonly tick: number;
  /** @internal A fingerprint of each part, by its name. */
  hashes(): Readonly<Record<string, string>>;
  /**
   * One part's values, as text, by their names. It is undefined where they weren't kept.
   * @internal
   */
  valuesOf(part: string): PartValues | undefined;
}

/** The sim as it stands. Nothing is copied, so read the moment before the sim moves on. */
export function momentOf(sim: Sim): Moment {
  return {
    tick: sim.tick,
    hashes: () => ({ [INPUT]: JSON.stringify(inputValues(sim)), ...sim.world.inspect.hashes() }),
    valuesOf: (part) => valuesOf(sim, part),
  };
}

/** Plays a timeline, from its start to its end by default, and gives each tick's moment in turn. */
export function* momentsOf(
  timeline: Pick<Timeline, 'sim' | 'start' | 'end' | 'seek' | 'step'>,
  from: number = timeline.start,
  to: number = timeline.end,
): Generator<Moment, void> {
  const { sim } = timeline;
  timeline.seek(from);
  yield momentOf(sim);
  while (sim.tick < Math.min(to, timeline.end)) {
    timeline.step();
    yield momentOf(sim);
  }
}
