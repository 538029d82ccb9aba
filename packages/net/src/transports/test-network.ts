import { type Actions, createRandom, type Game, type Random, type Status } from '@playhead/core';
import { TICK } from '../protocol/limits';
import type { JoinRequest } from '../protocol/messages';
import { MatchError } from '../protocol/refusal';
import { checkRequest } from '../room/checks';
import { meetingKeyOf } from '../room/meeting';
import { Room } from '../room/room';
import type { Guest } from '../room/seats';
import type { Connection, Transport, TransportListener } from './transport';

/** How bad a line is. Times are in milliseconds. */
export interface LineOptions {
  /** To the server and back; 0 by default. */
  readonly roundTrip?: number;
  /** A round trip is up to this much longer or shorter. */
  readonly jitter?: number;
  /** The share of messages that are lost. As on a real connection, one is sent again, and holds up the rest. */
  readonly loss?: number;
  /** How fast the client's clock runs: 1.01 is 1% fast. */
  readonly clockRate?: number;
}

/** One client's line in a test network. Give it to `joinMatch` as the `server`. */
export interface TestLine extends Transport {
  /** Set it to break the line, and clear it to mend it. */
  isOffline: boolean;
  /** Holds up all messages, in both directions, for some milliseconds. */
  stall(milliseconds: number): void;
}

/** A server and the lines to it, all in memory, on a clock that only `advance` moves. */
export interface TestNetwork {
  line(options?: LineOptions): TestLine;
  /** Lets time pass: by default, one tick's. */
  advance(milliseconds?: number): void;
  /** Loses every room without a word, as a killed process does. The server is back at once. */
  crash(): void;
}

interface Hosted {
  readonly room: Room;
  readonly key: string | undefined;
  readonly guests: Set<Guest>;
}

/** The least time before TCP sends a lost packet again. */
const RESEND = 200;
/** How often the server looks at its clock. */
const SERVER_STEP = 4;

class Network implements TestNetwork {
  time = 0;
  readonly random: Random;
  readonly #rooms = new Map<string, Hosted>();
  #deliveries: { readonly at: number; readonly deliver: () => void }[] = [];
  #count = 0;

  constructor(
    private readonly game: Game,
    seed: number,
  ) {
    this.random = createRandom(seed, 'network');
  }

  line(options: LineOptions = {}): TestLine {
    return new Line(this, options);
  }

  advance(milliseconds = TICK): void {
    for (const end = this.time + milliseconds; this.time < end; ) {
      this.time = Math.min(end, this.time + SERVER_STEP);
      const due = this.#deliveries.filter(({ at }) => at <= this.time);
      this.#deliveries = this.#deliveries.filter(({ at }) => at > this.time);
      for (const { deliver } of due) deliver();
      for (const [code, { room }] of this.#rooms) {
        room.update();
        if (room.isClosed) this.#rooms.delete(code);
      }
    }
  }

  crash(): void {
    for (const { guests } of this.#rooms.values()) for (const guest of guests) guest.close();
    this.#rooms.clear();
  }

  schedule(at: number, deliver: () => void): void {
    this.#deliveries.push({ at, deliver });
  }

  find(given: unknown): Hosted & { readonly request: JoinRequest } {
    const { request } = checkRequest([this.game], given);
    if (request.room !== undefined) {
      const hosted = this.#rooms.get(request.room);
      if (!hosted) throw new MatchError('unknownRoom', 'There is no room with that code');
      return { ...hosted, request };
    }
    const key = meetingKeyOf(request);
    const fits = (hosted: Hosted): boolean =>
      hosted.key === key && (hosted.room.openSeats > 0 || !request.isQuick);
    const waiting = key === undefined ? undefined : [...this.#rooms.values()].find(fits);
    return { ...(waiting ?? this.#open(request, key)), request };
  }

  #open({ plan = {} }: JoinRequest, key: string | undefined): Hosted {
    const code = `ROOM${++this.#count}`;
    const guests = new Set<Guest>();
    const room = new Room(this.game, plan, {
      code,
      now: () => this.time,
      createToken: () => `token ${++this.#count}`,
      createSeed: () => this.random.integer(1, 1e9),
      broadcast(message): void {
        for (const guest of guests) guest.send(message);
      },
    });
    this.#rooms.set(code, { room, key, guests });
    return { room, key, guests };
  }
}

class Line implements TestLine {
  isOffline = false;
  #stalledUntil = 0;
  /** No two machines' clocks start together. */
  readonly #epoch: number;

  constructor(
    private readonly network: Network,
    private readonly options: LineOptions,
  ) {
    this.#epoch = network.random.range(0, 1e6);
  }

  now(): number {
    return this.#epoch + this.network.time * (this.options.clockRate ?? 1);
  }

  stall(milliseconds: number): void {
    this.#stalledUntil = this.network.time + milliseconds;
  }

  connect(given: object, listener: TransportListener): Connection {
    const broken = new MatchError('unreachable', "Can't reach the test network");
    try {
      if (this.isOffline) throw broken;
      const { room, guests, request } = this.network.find(JSON.parse(JSON.stringify(given)));
      const socket = { isBroken: false };
      const [up, down] = [this.#pipe(socket), this.#pipe(socket)];
      // The room's first answer takes no time, so that a test can await `joinMatch`.
      let toClient = (deliver: () => void): void => deliver();
      const guest: Guest = {
        send: (message) => toClient(() => listener.onMessage(structuredClone(message))),
        close(): void {
          guests.delete(guest);
          toClient(() => listener.onClose(broken));
        },
      };
      room.join(guest, request);
      guests.add(guest);
      toClient = down;
      return {
        send: (message) => up(() => room.receive(guest, structuredClone(message))),
        close: async (isByChoice) =>
          up(() => {
            guests.delete(guest);
            room.leave(guest, isByChoice);
          }),
      };
    } catch (error) {
      listener.onClose(error as MatchError);
      return { send: () => undefined, close: async () => undefined };
    }
  }

  /** One direction of a connection. What is sent arrives in order, until something is lost for good. */
  #pipe(socket: { isBroken: boolean }): (deliver: () => void) => void {
    const { network } = this;
    const { roundTrip = 0, jitter = 0, loss = 0 } = this.options;
    let last = 0;
    return (deliver) => {
      const trip = (roundTrip + network.random.range(-jitter, jitter)) / 2;
      const resend = network.random.chance(loss) ? RESEND + roundTrip : 0;
      last = Math.max(last, Math.max(network.time, this.#stalledUntil) + trip + resend);
      network.schedule(last, () => {
        socket.isBroken ||= this.isOffline;
        if (!socket.isBroken) deliver();
      });
    };
  }
}

/** Makes a network for testing a game's matches with no server, no socket and no waiting. */
export function createTestNetwork<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  { seed = 1 }: { readonly seed?: number } = {},
): TestNetwork {
  return new Network(game as Game, seed);
}
