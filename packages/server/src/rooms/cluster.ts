import type { ServerOptions as ColyseusOptions } from '@colyseus/core';
import { importPeer } from '../peers';

const PACKAGES = '@colyseus/redis-presence@0.18 @colyseus/redis-driver@0.18 ioredis@5';

/** What Colyseus needs to share rooms with the other processes on a Redis server. */
export async function joinCluster(
  url: string,
): Promise<Pick<ColyseusOptions, 'presence' | 'driver'>> {
  const [{ RedisPresence }, { RedisDriver }, { Redis }] = await importPeer(PACKAGES, () =>
    Promise.all([
      import('@colyseus/redis-presence'),
      import('@colyseus/redis-driver'),
      import('ioredis'),
    ]),
  );
  // Colyseus's own connections would go on trying for ever, with the server neither up nor down.
  const trial = new Redis(url, { lazyConnect: true, retryStrategy: null });
  await new Promise((resolve, reject) => {
    trial.on('error', (cause) => reject(new Error(`Can't use Redis: ${cause.message}`, { cause })));
    trial.connect().then(resolve, reject);
  }).finally(() => trial.disconnect());
  return { presence: new RedisPresence(url), driver: new RedisDriver(url) };
}
