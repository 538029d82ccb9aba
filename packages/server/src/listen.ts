import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { format } from 'node:util';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Router } from 'express';
import { type OpenBoards, openBoards } from './boards/open-boards';
import { allowsOrigin, createApp } from './http/app';
import type { Log, RunningServer, ServerOptions } from './options';
import { joinCluster } from './rooms/cluster';
import { MatchRoom, type RoomSettings } from './rooms/match-room';
import { ROOM_TYPE, roomsRoute } from './rooms/rooms-route';
import { Ticker } from './rooms/ticker';

/** In bytes. The largest that a client sends names the parts of a run that has diverged. */
const LARGEST_MESSAGE = 16_384;

function loggerFor(log: Log): object {
  const ignore = (): void => undefined;
  const write = (...parts: unknown[]): void => log('warning', { message: format(...parts) });
  return { debug: ignore, trace: ignore, info: ignore, warn: write, error: write };
}

function healthRoute(ticker: Ticker, boards: OpenBoards | undefined): Router {
  return Router().get('/health', (_request, response) => {
    const { rooms, frames, lateFrames } = ticker;
    const isReady = matchMaker.state === matchMaker.MatchMakerState.READY;
    const players = matchMaker.stats.local.ccu;
    const counts = { rooms, players, frames, lateFrames, waitingRuns: boards?.pool.waiting };
    response.status(isReady ? 200 : 503).json({ isReady, ...counts });
  });
}

export async function listen(options: ServerOptions): Promise<RunningServer> {
  const { games, port = 2567, host = '127.0.0.1', redis, maxRooms = 500 } = options;
  const { log = (): void => undefined } = options;
  const ticker = new Ticker();
  const boards = options.boards && (await openBoards(games, options.boards, log));
  const routes = [
    healthRoute(ticker, boards),
    roomsRoute(games),
    ...(boards ? [boards.routes] : []),
  ];
  const http = createServer(createApp(options, routes, log));

  try {
    await once(http.listen(port, host), 'listening');
    const place = `${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
    const cluster = redis && {
      ...(await joinCluster(redis)),
      publicAddress: options.publicAddress ?? place,
    };
    const transport = new WebSocketTransport({
      noServer: true,
      maxPayload: LARGEST_MESSAGE,
      beforeUpgrade: ({ headers }) =>
        allowsOrigin(options, headers.get('origin'))
          ? undefined
          : new Response(null, { status: 403 }),
    }).attachToServer(http);
    // Its own routes are left out: they have no limits, and take any origin.
    const colyseus = new Server({
      ...cluster,
      transport,
      logger: loggerFor(log),
      gracefullyShutdown: false,
    });
    const settings: RoomSettings = { games, ticker, maxRooms, log };
    matchMaker.defineRoomType(ROOM_TYPE, MatchRoom, { settings } as never).filterBy(['key']);
    await matchMaker.accept();
    return {
      address: `http://${place}`,
      async close(): Promise<void> {
        await colyseus.gracefullyShutdown(false);
        await boards?.pool.close();
        await once(http.close(), 'close');
        await boards?.close();
      },
    };
  } catch (error) {
    http.close();
    await boards?.close();
    throw error;
  }
}
