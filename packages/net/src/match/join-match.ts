import { type Actions, clamp, type Game, resolveStart, type Status } from '@playhead/core';
import type { MatchError } from '../protocol/refusal';
import { colyseusTransport } from '../transports/colyseus';
import { LiveMatch } from './live-match';
import type { Match, MatchOptions } from './match';

/** Reads a code as people type and paste it: in any case, and with spaces or dashes. */
function tidyCode(code: string): string {
  return code.toUpperCase().replace(/[\s-]/g, '');
}

/**
 * Opens a room or joins one. It resolves as soon as the room answers, and the run starts once every
 * seat is taken and ready. A refusal is a `MatchError`.
 */
export async function joinMatch<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  options: MatchOptions<NoInfer<A>, NoInfer<S>>,
): Promise<Match<A, S, T>> {
  const {
    server,
    room,
    quick,
    watch,
    token,
    seed,
    data,
    countInSeconds: countIn,
    createBot,
  } = options;
  const transport = typeof server === 'string' ? await colyseusTransport(server) : server;
  const match = new LiveMatch(game as Game, options as MatchOptions, transport);
  if (room === undefined) {
    const { min = 1, max = 1 } = game.players ?? {};
    const { players = clamp(2, min, max) } = options;
    const start = resolveStart(game, { ...options, players });
    const plan = { players, seed, options: start.options, data, countIn, hasBots: !!createBot };
    await match.join({ plan, isQuick: quick }).catch((error: MatchError) => {
      if (error.code !== 'full') throw error;
      // Somebody else took a quick match's last seat at the same moment.
      return match.join({ plan, isQuick: quick });
    });
  } else {
    await match.join({ room: tidyCode(room), token, isWatcher: watch });
  }
  return match as Match as unknown as Match<A, S, T>;
}
