import { dailySeed, resolveStart } from '@playhead/core';
import type { Shell } from '../api/shell';

/** In milliseconds. */
export const DAY = 24 * 60 * 60 * 1000;

/** The UTC date of a moment, as `YYYY-MM-DD`. */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayBefore(date: string): string {
  return dateAt(Date.parse(date) - DAY);
}

/** Such as "Dec 29", whatever the player's time zone. */
export function shortDate(date: string, language: string): string {
  const format = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(date).toLocaleDateString(language, format);
}

/** What everyone plays on a day. In a game of separate levels, the seed picks the level too. */
export function dailyStart(
  { game, options }: Pick<Shell, 'game' | 'options'>,
  date: string,
): { seed: number; options: Record<string, number> } {
  const seed = dailySeed(game, date);
  if (!options.levels) return { seed, options: {} };
  const { min, max } = game.options.level;
  return { seed, options: { level: min + (seed % (max - min + 1)) } };
}

/** The day whose run is on screen, if any. Yesterday's counts, since a run can outlast midnight. */
export function dateOfRun(
  shell: Pick<Shell, 'game' | 'options' | 'start'>,
  now: number,
): string | undefined {
  const { game, options, start } = shell;
  return [dateAt(now), dateAt(now - DAY)].find((date) => {
    const daily = resolveStart(game, { ...dailyStart(shell, date), data: options.data });
    return JSON.stringify(daily) === JSON.stringify(start);
  });
}
