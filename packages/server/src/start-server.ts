import type { RunningServer, ServerOptions } from './options';
import { importPeer } from './peers';

const PACKAGES =
  '@colyseus/core@0.18 @colyseus/ws-transport@0.18 express@5 express-rate-limit@8 cors@2 libsql@0.5';

/** Serves some games' rooms and boards on one port. A process can run one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const ids = options.games.map(({ id }) => id);
  const twice = ids.find((id, i) => ids.indexOf(id) !== i);
  if (twice) throw new Error(`Two of the games have the id "${twice}"`);
  const wrong = options.origins?.find(
    (origin) => !/^https?:\/\//.test(origin) || !URL.canParse(origin),
  );
  if (wrong !== undefined) throw new Error(`An origin is like https://example.com, not "${wrong}"`);
  const { listen } = await importPeer(PACKAGES, () => import('./listen'));
  return listen(options);
}
