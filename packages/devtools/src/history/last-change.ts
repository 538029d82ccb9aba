import type { Phase, ReadonlyWorld, System } from '@playhead/core';
import type { InspectedPlayhead } from '../host/host';

/** Reads one value from any world of the run: `undefined` where it doesn't exist. */
export type Watch = (world: ReadonlyWorld) => unknown;

/** A tick in which a value changed, and each system that changed it, in order. */
export interface Change {
  readonly tick: number;
  readonly writes: readonly {
    readonly system: System;
    readonly phase: Phase;
    readonly from: unknown;
    readonly to: unknown;
  }[];
}

/**
 * Finds the last tick, up to `latest`, that ended with the value other than it began. It plays the
 * stretches between keyframes from the newest back, and yields the tick that it has reached.
 */
export function* findLastChange(
  scout: InspectedPlayhead,
  watch: Watch,
  latest: number,
): Generator<number, Change | undefined> {
  const { sim } = scout;
  for (let end = latest; ; ) {
    scout.rewind(end - 1);
    const start = sim.tick;
    if (start >= end) return undefined;
    let found: number | undefined;
    for (let value = watch(sim.world); sim.tick < end; ) {
      scout.step();
      const next = watch(sim.world);
      if (!Object.is(value, next)) found = sim.tick;
      value = next;
      yield start;
    }
    if (found !== undefined) return { tick: found, writes: writesIn(scout, watch, found) };
    end = start;
  }
}

function writesIn(scout: InspectedPlayhead, watch: Watch, tick: number): Change['writes'] {
  const { sim } = scout;
  const writes: Change['writes'][number][] = [];
  scout.seek(tick - 1);
  sim.probe = (system, phase, run): void => {
    const from = watch(sim.world);
    run();
    const to = watch(sim.world);
    if (!Object.is(from, to)) writes.push({ system, phase, from, to });
  };
  scout.step();
  sim.probe = undefined;
  return writes;
}
