import { type Status, scoreOf } from '@playhead/core';
import type { PlayerReading } from '../api/players';
import type { Presentation } from '../api/presentation';

/** What reads a player's score in this game. */
export function scoreReading({ multiplayer }: Presentation): PlayerReading<Status, number> {
  return multiplayer?.score ?? ((player, _, world) => scoreOf(world, player));
}
