import { createSim, defineGame, type Game, type SimOptions } from '@playhead/core';

/** A bad start is the caller's mistake, not a finding. A game with no systems can't add its own. */
export function checkStart(
  { id, options, players }: Pick<Game, 'id' | 'options' | 'players'>,
  start: Pick<SimOptions, 'options' | 'players'>,
): void {
  createSim(defineGame({ id, options, players }), start);
}
