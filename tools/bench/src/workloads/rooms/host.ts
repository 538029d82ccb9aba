// A server in a process of its own. It says its address, and answers each message with its counts.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { startServer } from '@playhead/server';
import { game, PLAYERS } from './game';

/** How many frames have been sent so far, and how many of them a tick or more late. */
export interface Counts {
  frames: number;
  lateFrames: number;
}

interface Host {
  readonly address: string;
  count(): Promise<Counts>;
}

async function startPlayhead(): Promise<Host> {
  const { address } = await startServer({ games: [game], port: 0, proxies: 1, maxRooms: 10_000 });
  return {
    address,
    count: async () => (await (await fetch(`${address}/health`)).json()) as Counts,
  };
}

async function startRelay(): Promise<Host> {
  const counts = { frames: 0, lateFrames: 0 };
  const rooms: Relay[] = [];

  class Relay extends Room {
    override maxClients = PLAYERS;
    override patchRate = 250;
    #heard: Uint8Array[] = [];
    #tick = 0;
    #zero = 0;

    override onCreate(): void {
      this.onMessageBytes(0, (_client, bytes: Uint8Array) => this.#heard.push(bytes));
    }

    override onJoin(): void {
      if (this.clients.length < PLAYERS) return;
      this.#zero = performance.now();
      rooms.push(this);
    }

    update(): void {
      const due = Math.floor(((performance.now() - this.#zero) * 60) / 1000) - this.#tick;
      if (due === 0) return;
      this.#tick += due;
      counts.frames += due;
      counts.lateFrames += due - 1;
      this.broadcastBytes(0, Buffer.concat(this.#heard), {});
      this.#heard = [];
    }
  }

  setInterval(() => {
    for (const room of rooms) room.update();
  }, 4);
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define('relay', Relay);
  await server.listen(0, '127.0.0.1');
  const { port } = http.address() as AddressInfo;
  return { address: `http://127.0.0.1:${port}`, count: async () => counts };
}

const host = await (process.argv[2] === 'relay' ? startRelay() : startPlayhead());
process.on('message', async () => process.send?.(await host.count()));
process.send?.(host.address);
