import { createSim, type Sim, TICKS_PER_SECOND } from '@playhead/core';
import type { InspectedRun } from '../host/host';

/** How far ahead a new value is tried. */
export const TRIAL_SECONDS = 3;

/** When a retuning shows: on a tick that is to come, only as a run starts, or not that was seen. */
export type Effect =
  | { readonly when: 'soon'; readonly tick: number }
  | { readonly when: 'start' | 'later' }
  | { readonly when: 'crash'; readonly error: unknown };

function stateOf({ world }: Sim): string {
  return JSON.stringify(world.inspect.hashes());
}

/**
 * Plays the next few seconds unseen, under the run's tuning and under `old`, to learn when the
 * difference shows. It uses the recorded inputs, and none after them. It yields after each step.
 */
export function* findEffect(
  { sim, tape }: Pick<InspectedRun, 'sim' | 'tape'>,
  old: object,
): Generator<void, Effect> {
  const { game, start } = sim;
  const from = sim.snapshot();
  const [before, after] = [old, sim.tuning];
  const simOf = (tuning: object, snapshot?: typeof from): Sim =>
    createSim(game, { ...start, from: snapshot, tuning });
  try {
    const changed = simOf(after, from);
    yield;
    const unchanged = simOf(before, from);
    let found: number | undefined;
    for (let left = TRIAL_SECONDS * TICKS_PER_SECOND; left > 0; left--) {
      yield;
      const input = changed.tick < tape.end ? tape.inputsAt?.(changed.tick + 1) : undefined;
      changed.step(input);
      // It goes on after a difference, in case the new value crashes.
      if (found === undefined && differs(changed, unchanged, input)) found = changed.tick;
    }
    if (found !== undefined) return { when: 'soon', tick: found };
    const opening = stateOf(simOf(after));
    yield;
    return { when: opening === stateOf(simOf(before)) ? 'later' : 'start' };
  } catch (error) {
    return { when: 'crash', error };
  }
}

function differs(changed: Sim, unchanged: Sim, input: Parameters<Sim['step']>[0]): boolean {
  try {
    unchanged.step(input);
  } catch {
    // The new value has cured a crash.
    return true;
  }
  return stateOf(changed) !== stateOf(unchanged);
}
