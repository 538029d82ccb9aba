import { describe } from '../state/plain-data';

const MAX_PLAYERS = 8;

/** How many people can play one run of a game. */
export interface PlayerRange {
  readonly min: number;
  readonly max: number;
}

export const ONE_PLAYER: PlayerRange = Object.freeze({ min: 1, max: 1 });

function isBetween(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** Checks the number of players that a run starts with: by default, the fewest. */
export function resolvePlayers(
  { min, max }: PlayerRange = ONE_PLAYER,
  count: number = min,
): number {
  if (!isBetween(min, 1, max) || !isBetween(max, 1, MAX_PLAYERS)) {
    throw new Error(
      `A game's "players" needs a "min" and "max" in order, from 1 to ${MAX_PLAYERS}`,
    );
  }
  if (isBetween(count, min, max)) return count;
  const allowed = min === max ? min : `from ${min} to ${max}`;
  throw new Error(`"players" must be ${allowed} in this game, not ${describe(count)}`);
}

/** Throws unless a run of `players` has a player of that number. */
export function checkPlayer(player: number, players: number): void {
  if (isBetween(player, 0, players - 1)) return;
  throw new Error(`There is no player ${describe(player)}: this run's are 0 to ${players - 1}`);
}
