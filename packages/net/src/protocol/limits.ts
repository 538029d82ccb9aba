import { TICKS_PER_SECOND } from '@playhead/core';

/** In milliseconds. */
export const TICK = 1000 / TICKS_PER_SECOND;
/** How far a client plays ahead of the last sealed tick. */
export const MAX_PREDICTION = 20;
/** The ticks between taking a player's input and using it. They spare most rollbacks on a short line. */
export const INPUT_DELAY = 2;
export const MAX_WATCHERS = 32;
/** In characters. */
export const MAX_NAME_LENGTH = 24;
export const MAX_MATCH_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;
/** The text of all of a run's frames, in characters. */
export const MAX_LOG_LENGTH = 8_000_000;
/** How many parts of the state a client names when runs differ, and how long each name may be. */
export const MAX_PARTS = 150;
export const MAX_PART_NAME = 60;
