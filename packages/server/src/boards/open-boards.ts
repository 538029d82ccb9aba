import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Game } from '@playhead/core';
import type { Router } from 'express';
import { Pool } from '../checks/pool';
import type { Log, ServerBoardsOptions } from '../options';
import { openStore } from '../storage/open-store';
import { type BoardParts, boardsRoutes } from './boards-routes';

export interface OpenBoards {
  readonly routes: Router;
  readonly pool: Pool;
  /** Call it once no request is under way. */
  close(): Promise<void>;
}

function withModules(
  games: readonly Game[],
  { modules }: ServerBoardsOptions,
): BoardParts['games'] {
  return new Map(
    games.map((game) => {
      const module = modules[game.id];
      if (!module) throw new Error(`The boards need a module for "${game.id}"`);
      const url = String(typeof module === 'string' ? pathToFileURL(module) : module);
      return [game.id, { game, url }];
    }),
  );
}

/** Opens no database where no game has a board. */
export async function openBoards(
  all: readonly Game[],
  options: ServerBoardsOptions,
  log: Log,
): Promise<OpenBoards | undefined> {
  const { checkers = availableParallelism(), checkSeconds = 120, checkMegabytes = 512 } = options;
  const wanted = all.filter(({ boards }) => boards !== false);
  if (wanted.length === 0) return undefined;
  const games = withModules(wanted, options);
  const store = await openStore(options);
  const pool = new Pool(checkers, { seconds: checkSeconds, megabytes: checkMegabytes });
  return {
    routes: boardsRoutes({ games, store, pool, log }),
    pool,
    close: () => store.database.close(),
  };
}
