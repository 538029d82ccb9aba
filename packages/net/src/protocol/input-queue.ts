import type { Layout, Values } from './layout';

/** A player's input from a tick on. */
export interface TimedInput {
  readonly tick: number;
  readonly values: Values;
}

/**
 * Takes from a player's queue what lands on a tick, and gives the last of it. Inputs that came late
 * land together, except that a button changes once in a tick, so that no press is lost. The server
 * seals by this rule, and a client predicts its own input by it.
 */
export function takeDue(
  queue: TimedInput[],
  tick: number,
  held: Values,
  layout: Layout,
): TimedInput | undefined {
  let taken: TimedInput | undefined;
  while (queue.length > 0 && queue[0].tick <= tick) {
    const { values } = queue[0];
    const changesTwice = taken?.values.some(
      (value, slot) => layout.isPressed(slot) && value !== held[slot] && value !== values[slot],
    );
    if (changesTwice) break;
    taken = queue.shift();
  }
  return taken;
}
