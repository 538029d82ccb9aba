import { defineResource } from '../state/resource';

/** The simulation's fixed rate. */
export const TICKS_PER_SECOND = 60;

/** Names a countdown. The world holds its time. */
export interface Timer {
  readonly name: string;
}

/** Defines a timer. Its name must be unique within a game. */
export function defineTimer(name: string): Timer {
  return { name };
}

/** The tick on which each timer ends. Whole ticks don't drift, and nothing has to count down. */
export const Deadlines = defineResource<Record<string, number>>('Timers', {});

/** Subtracting a tick's time again and again leaves a crumb; this much or less counts as none. */
export const NO_TIME = 1e-9;
