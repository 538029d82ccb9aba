import { shortDate } from '../daily/days';
import type { Poster } from './poster';

/** Which board to show: a day's, or else that of all time for some options. */
export interface BoardChoice {
  readonly date?: string;
  readonly options?: Readonly<Record<string, number>>;
  /** By default, the fewest that the game takes. */
  readonly players?: number;
}

/** What sets a board apart, such as "Dec 29", "Level 3" and "2 players". */
export function describeBoard(
  { shell, words }: Poster,
  { date, options = {}, players = 1 }: BoardChoice,
): string[] {
  return [
    date && shortDate(date, words.code),
    shell.options.levels && shell.words('levelNumber', { level: options.level }),
    players > 1 && words('boards.players', { count: players }),
  ].filter((part) => typeof part === 'string');
}
