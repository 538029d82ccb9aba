import type { Actions, Status } from '@playhead/core';
import type { Extension } from '../api/options';
import type { OnlineOptions } from './visit';

export type { OnlineOptions };

/** Adds Play Online to the title, with a lobby, rematches and `?room` links. List it in `extensions`. */
export function online<A extends Actions, S extends Status>(
  options: OnlineOptions<A, S>,
): Extension {
  return async (shell) => (await import('./hooks')).hooksOf(shell, options as OnlineOptions);
}
