import { type Game, type Replay, resolveStart } from '@playhead/core';

type Start = Omit<Replay['start'], 'tuning'>;

/** A name that two runs share if they meet the same world, and so can race each other. */
export function courseOf({ seed, options = {}, players = 1, rules, engine, data }: Start): string {
  return JSON.stringify([seed, Object.entries(options).sort(), players, rules, engine, data]);
}

export function versionOf({ rules, engine }: Start): string {
  return `${rules}.${engine}`;
}

/** Whether a new run can be started on a replay's course. One of older rules has another world. */
export function canRace(game: Game, { start }: Replay): boolean {
  const { seed, options, data, players, from } = start;
  if (from || players !== 1) return false;
  return courseOf(start) === courseOf(resolveStart(game, { seed, options, data }));
}
