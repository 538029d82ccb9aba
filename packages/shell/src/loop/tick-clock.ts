import { TICKS_PER_SECOND } from '@playhead/core';

/** After a stall the game slows down rather than leaping ahead of the player. */
const MOST_TICKS_PER_FRAME = 5;
/** In seconds: the most game time that one frame can hold. */
export const LONGEST_FRAME = MOST_TICKS_PER_FRAME / TICKS_PER_SECOND;
/** Frame times are rounded by browsers, so one this close to a whole tick counts as one. In ticks. */
const JITTER = 0.07;

/** Turns frames of any length into a steady 60 ticks a second. */
export class TickClock {
  private owed = 0;

  /** How far the moment being drawn lies between the last two ticks, from 0 to 1. */
  get alpha(): number {
    return Math.max(0, this.owed);
  }

  /** How many ticks to run for a frame that took this long. */
  advance(seconds: number, speed = 1): number {
    this.owed += Math.max(0, seconds) * speed * TICKS_PER_SECOND;
    const due = Math.max(0, Math.floor(this.owed + JITTER));
    this.owed -= due;
    return Math.min(due, Math.ceil(MOST_TICKS_PER_FRAME * speed));
  }
}
