import type { Game } from '@playhead/core';
import { BoardError, type BoardErrorCode } from '@playhead/net';
import { type ErrorRequestHandler, type Request, Router } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import type { Pool } from '../checks/pool';
import { limitRate } from '../http/rate-limit';
import type { Log } from '../options';
import { boardOn, type Store, type StoredRun } from '../storage/store';
import { hasDailyBoards } from './board-name';
import { enterRun } from './enter-run';
import { ownerOf, parseBody, readBoard, readLimit, readPost } from './requests';

/** For each address, in a minute. */
const MOST_POSTS = 1200;
const MOST_REQUESTS = 6000;
const RETRY_SECONDS = 5;

const STATUSES: Record<BoardErrorCode, number> = {
  invalid: 400,
  name: 400,
  notYours: 403,
  unknown: 404,
  copy: 422,
  refused: 422,
  tooLarge: 422,
  version: 422,
  busy: 503,
  unreachable: 503,
};

export interface BoardParts {
  /** Each game that has boards, with the URL of its module, by id. */
  readonly games: ReadonlyMap<string, { readonly game: Game; readonly url: string }>;
  readonly store: Store;
  readonly pool: Pool;
  readonly log: Log;
}

/** When the database or a checker fails, the client keeps its run and tries again. */
function answerBoardErrors(log: Log): ErrorRequestHandler {
  return (error: Error & { status?: number }, { method }, response, next) => {
    const isRefusal = error instanceof BoardError;
    if (!isRefusal && error.status !== undefined && error.status < 500) return next(error);
    if (!isRefusal) log('error', { error: error.stack });
    const { code, message } = isRefusal
      ? error
      : new BoardError('busy', "The boards are out of order: the server's log says why");
    const usual = code === 'version' && method === 'GET' ? 400 : STATUSES[code];
    const status = error.status ?? usual;
    if (status === 503) response.set('retry-after', String(RETRY_SECONDS));
    response.status(status).json({ code, error: message });
  };
}

/** All that is under `/games`. */
export function boardsRoutes(parts: BoardParts): Router {
  const { games, store, pool, log } = parts;
  const noSuchRun = (): BoardError => new BoardError('unknown', 'There is no such entry');

  function servedFor({ params }: Request): { game: Game; url: string } {
    const served = games.get(String(params.game));
    if (served) return served;
    throw new BoardError('unknown', 'This server has no boards for that game');
  }

  async function runFor(request: Request): Promise<StoredRun> {
    const { game } = servedFor(request);
    const run = await store.find(String(request.params.run));
    if (run?.game !== game.id) throw noSuchRun();
    return run;
  }

  const routes = Router().use(limitRate({ limit: MOST_REQUESTS }));

  routes.post(
    '/:game/runs',
    limitRate({ limit: MOST_POSTS }),
    parseBody(),
    async (request, response) => {
      const { game, url } = servedFor(request);
      const post = readPost(request.body);
      const address = ipKeyGenerator(request.ip ?? '');
      const result = await pool.check({ id: game.id, url, replay: post.replay }, address);
      response.status(201).json(await enterRun(parts, game, post, result));
    },
  );

  routes.get('/:game/boards/:kind', async (request, response) => {
    const { game } = servedFor(request);
    const { params, query } = request;
    const isDaily = params.kind === 'daily' && hasDailyBoards(game);
    if (!isDaily && params.kind !== 'best') {
      throw new BoardError('unknown', 'There is no such board');
    }
    response.json({ entries: await store.top(readBoard(game, query, isDaily), readLimit(query)) });
  });

  routes.get('/:game/runs/:run', async (request, response) => {
    const replay = await store.replayOf(await runFor(request));
    if (replay === undefined) throw noSuchRun();
    response.type('json').send(replay);
  });

  routes.get('/:game/runs/:run/standing', async (request, response) => {
    const { board = 'best' } = request.query;
    if (board !== 'best' && board !== 'daily') {
      throw new BoardError('invalid', '"board" must be best or daily');
    }
    const run = await runFor(request);
    const day = board === 'daily' ? run.day : null;
    if (board === 'daily' && !day) {
      throw new BoardError('unknown', "The entry is on no day's board");
    }
    response.json(await store.standingOf(boardOn(day, run.board), run));
  });

  routes.delete('/:game/runs/:run', async (request, response) => {
    const owner = ownerOf(request.get('authorization')?.replace(/^Bearer /i, ''));
    const run = await runFor(request);
    if (run.owner !== owner) throw new BoardError('notYours', 'The entry is from another device');
    if (await store.remove(run)) log('removed', { game: run.game, id: run.id });
    response.status(204).end();
  });

  return Router().use('/games', routes, answerBoardErrors(log));
}
