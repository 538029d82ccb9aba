import { randomInt, randomUUID } from 'node:crypto';
import { type Client, CloseCode, Room as ColyseusRoom, ServerError } from '@colyseus/core';
import type { Game } from '@playhead/core';
import { type Guest, type JoinRequest, MatchError, Room } from '@playhead/net';
import type { Log } from '../options';
import { createRoomCode } from './room-code';
import type { Ticker } from './ticker';

/** Every message is of one Colyseus type, and says what it is itself. */
const TYPE = 0;
/** Colyseus passes on only a number and a text of an error. The client knows `full` by its number. */
export const ERROR_NUMBERS = { full: 4200, busy: 4201, invalid: 4202 } as const;
/** Eight players and 32 who watch, and as many players again who are on their way back. */
const MOST_CONNECTIONS = 48;
/** A player sends under 80, and a few seconds' worth arrive at once after a stall. */
const MOST_MESSAGES_A_SECOND = 300;

/** What the matchmaker hands to a room. The request has been checked. */
export interface Ticket {
  readonly request: JoinRequest;
  readonly key?: string;
}

/** What all of a process's rooms share. */
export interface RoomSettings {
  readonly games: readonly Game[];
  readonly ticker: Ticker;
  readonly maxRooms: number;
  readonly log: Log;
}

function refusing<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof MatchError && error.code in ERROR_NUMBERS)) throw error;
    throw new ServerError(ERROR_NUMBERS[error.code as keyof typeof ERROR_NUMBERS], error.message);
  }
}

/** Joins one of Playhead's rooms to Colyseus, which finds it and carries its messages. */
export class MatchRoom extends ColyseusRoom {
  override maxClients = MOST_CONNECTIONS;
  override maxMessagesPerSecond = MOST_MESSAGES_A_SECOND;
  override autoDispose = false;
  /** There is no state to patch. This only moves the clock by which messages are counted. */
  override patchRate = 250;
  #room: Room | undefined;
  #settings!: RoomSettings;
  #ticket!: Ticket;
  readonly #guests = new Map<Client, Guest>();

  override onCreate({ request, key, settings }: Ticket & { settings: RoomSettings }): void {
    const { games, ticker, maxRooms, log } = settings;
    this.#settings = settings;
    this.#ticket = { request: { ...request, plan: undefined }, key };
    this.roomId = createRoomCode();
    const room = refusing(() => {
      const game = games.find(({ id }) => id === request.game);
      if (!game) throw new MatchError('invalid', 'The server does not have this game');
      if (ticker.rooms >= maxRooms) {
        throw new MatchError('busy', `The server is at its limit of ${maxRooms} rooms`);
      }
      return new Room(game, request.plan ?? {}, {
        code: this.roomId,
        now: () => performance.now(),
        createToken: randomUUID,
        createSeed: () => randomInt(1e9),
        broadcast: (message) => this.broadcast(TYPE, message),
        onChange: () => this.#follow(),
        onDesync: (desync) => log('desync', { game: game.id, room: this.roomId, ...desync }),
      });
    });
    this.#room = room;
    this.#follow();
    this.onMessage(TYPE, (client, message) => room.receive(this.#guestOf(client), message));
    ticker.add(room);
    log('room opened', { game: request.game, room: this.roomId });
  }

  override onJoin(client: Client, { request }: Ticket): void {
    refusing(() => this.#room?.join(this.#guestOf(client), request));
  }

  override onLeave(client: Client, code?: number): void {
    this.#room?.leave(this.#guestOf(client), code === CloseCode.CONSENTED);
    this.#guests.delete(client);
  }

  override onBeforeShutdown(): void {
    this.#room?.close('stopped', 'The server is shutting down');
  }

  override onDispose(): void {
    if (!this.#room) return;
    this.#settings.ticker.remove(this.#room);
    this.#settings.log('room closed', { room: this.roomId });
  }

  #guestOf(client: Client): Guest {
    const guest = this.#guests.get(client) ?? {
      send: (message) => client.send(TYPE, message),
      close: () => client.leave(CloseCode.WITH_ERROR),
    };
    this.#guests.set(client, guest);
    return guest;
  }

  #follow(): void {
    const done = this.#room?.isClosed ? this.disconnect() : this.setMatchmaking(this.#listing());
    done.catch((error) => this.#settings.log('error', { room: this.roomId, error: String(error) }));
  }

  /** A quick match is offered to as many as it has seats for. A lost room's sequel can always be found. */
  #listing(): { private: boolean; maxClients: number } {
    const { request, key } = this.#ticket;
    const wanted = request.isQuick ? (this.#room?.openSeats ?? 0) : 0;
    if (wanted > 0) return { private: false, maxClients: this.clients.length + wanted };
    return { private: key === undefined || request.isQuick === true, maxClients: MOST_CONNECTIONS };
  }
}
