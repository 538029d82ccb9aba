import { type Action, axis } from '../../kernel/input/action';
import type { ReadonlyWorld } from '../../kernel/world/world';

/** The most things that one `chooser()` can pick among. An axis has this many steps above rest. */
export const MAX_CHOICES = 100;

/** What `chosen` gives when the player closes a panel without picking anything. */
export const CANCELLED = -1;

/** An action that picks one of a list, such as an answer or a card. Read it with `chosen`. */
export function chooser(): Action<'axis'> {
  return { ...axis(), isMomentary: true };
}

/** The value that picks an item, counted from 0, or `CANCELLED`: `sim.step({ answer: choose(1) })`. */
export function choose(index: number): number {
  if (index === CANCELLED) return -1;
  if (Number.isInteger(index) && index >= 0 && index < MAX_CHOICES)
    return (index + 1) / MAX_CHOICES;
  throw new Error(`A choice must be from 0 to ${MAX_CHOICES - 1}, or CANCELLED, not ${index}`);
}

/**
 * What a player picked on this tick: a number from 0, `CANCELLED`, or `undefined` for nothing. Input can
 * come from any file or peer, so check that the number names something on offer.
 */
export function chosen(
  world: ReadonlyWorld,
  action: Action<'axis'>,
  player = 0,
): number | undefined {
  const value = world.inputOf(player).axis(action);
  if (value === 0) return undefined;
  return value < 0 ? CANCELLED : Math.round(value * MAX_CHOICES) - 1;
}
