import { dailySeed, type Game, type RunStart } from '@playhead/core';

/** In milliseconds. */
const DAY = 24 * 60 * 60 * 1000;

/** Names the board of all time for runs with this start. */
export function boardOf(game: Game, { rules, players, options }: RunStart): string {
  // Other options at their initial values are left out, so that a game can add one and keep its boards.
  const chosen = Object.keys(options)
    .filter((name) => name === 'level' || options[name] !== game.options[name].initial)
    .sort()
    .map((name) => [name, options[name]]);
  return JSON.stringify([game.id, rules, players, ...chosen]);
}

export function hasDailyBoards({ boards }: Game): boolean {
  return boards !== false && boards?.daily === true;
}

/** The date in UTC. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The day whose board a run goes on. Yesterday's is still open, for a run that was played over midnight. */
export function dayOf(game: Game, { seed }: RunStart, now: number): string | null {
  const open = hasDailyBoards(game) ? [now, now - DAY].map(dateOf) : [];
  return open.find((date) => dailySeed(game, date) === seed) ?? null;
}
