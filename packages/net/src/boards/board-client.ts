import * as v from 'valibot';
import { postedSchema, standingSchema, topSchema } from './answers';
import { BoardError, type BoardErrorCode } from './board-error';
import type { BoardClient, BoardClientOptions, BoardEntry, BoardQuery } from './boards';

/** In milliseconds. A post waits for its turn, and then for its run to be played. */
const READ_WITHIN = 20_000;
const POST_WITHIN = 180_000;

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A proxy may answer in the server's place, so the status decides whether to try again. */
function errorOf({ status, headers }: Response, text: string): BoardError {
  const { code, error } = parsed(text) ?? {};
  const message = typeof error === 'string' ? error : `The server answered with status ${status}`;
  if (status === 429 || status === 503) {
    const retryAfter = Number(headers.get('retry-after')) || undefined;
    return new BoardError('busy', message, { retryAfter });
  }
  if (status === 413) return new BoardError('tooLarge', message);
  const isRefusal = status < 500 && typeof code === 'string';
  return new BoardError(isRefusal ? (code as BoardErrorCode) : 'unreachable', message);
}

function pathOf({ options = {}, ...query }: BoardQuery): string {
  const named = Object.entries(options).map(([name, value]) => [
    name === 'level' ? name : `option.${name}`,
    value,
  ]);
  const given = [...Object.entries(query), ...named].filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(Object.fromEntries(given));
  return `boards/${query.date === undefined ? 'best' : 'daily'}?${search}`;
}

/** Reaches a game's leaderboards on `playhead serve`, from a page or from Node. */
export function createBoardClient(
  game: { readonly id: string; readonly rules: number },
  { server, token }: BoardClientOptions,
): BoardClient {
  const address = server.replace(/^ws/, 'http').replace(/\/$/, '');
  const runPath = (id: string): string => `runs/${encodeURIComponent(id)}`;

  async function ask(path: string, request: RequestInit = {}): Promise<string> {
    const url = `${address}/games/${encodeURIComponent(game.id)}/${path}`;
    const signal = AbortSignal.timeout(request.body ? POST_WITHIN : READ_WITHIN);
    let response: Response;
    let text: string;
    try {
      response = await fetch(url, { ...request, signal });
      text = await response.text();
    } catch (cause) {
      throw new BoardError('unreachable', `Can't reach the server at ${address}`, { cause });
    }
    if (!response.ok) throw errorOf(response, text);
    return text;
  }

  async function askFor<T>(
    schema: v.GenericSchema<T>,
    path: string,
    request?: RequestInit,
  ): Promise<T> {
    const answer = parsed(await ask(path, request));
    if (v.is(schema, answer)) return answer;
    // Such as the page on which a hotel's network asks its guests to sign in.
    throw new BoardError('unreachable', `Something other than a board answered at ${address}`);
  }

  return {
    post: ({ name, replay }) =>
      askFor(postedSchema(), 'runs', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name, replay, token }),
      }),
    async top(query = {}): Promise<BoardEntry[]> {
      const path = pathOf({ ...query, rules: query.rules ?? game.rules });
      const { entries } = await askFor(topSchema(), path);
      return entries.map((entry) => ({
        ...entry,
        rank: 1 + entries.findIndex(({ score }) => score === entry.score),
      }));
    },
    standing: (id, board = 'best') =>
      askFor(standingSchema(), `${runPath(id)}/standing?board=${board}`),
    replay: (id) => ask(runPath(id)),
    async remove(id): Promise<void> {
      await ask(runPath(id), { method: 'DELETE', headers: { authorization: `Bearer ${token}` } });
    },
  };
}
