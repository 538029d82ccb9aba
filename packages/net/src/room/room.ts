import { type Game, resolveStart } from '@playhead/core';
import type { SealedFrame } from '../protocol/frame-log';
import { Layout } from '../protocol/layout';
import { MAX_LOG_LENGTH, MAX_MATCH_TICKS, MAX_WATCHERS, TICK } from '../protocol/limits';
import {
  type Desync,
  type JoinRequest,
  KIND,
  type RoomPlan,
  type RunSetup,
  type ToClient,
  type ToServer,
} from '../protocol/messages';
import { MatchError, type MatchErrorCode } from '../protocol/refusal';
import { isMessage } from './checks';
import { HashCheck } from './hash-check';
import { Sealer } from './sealer';
import { type Guest, type Holder, Seats } from './seats';

// All in milliseconds.
/** After this long a silence a player counts as away, and their input is let go. */
const AWAY = 2000;
/** How long a seat is kept for a player who dropped out, and a room for nobody. */
const KEPT = 60_000;
/** Before a run, others are waiting for the seat. This is still time enough for a reload. */
const KEPT_IN_LOBBY = 10_000;
/** How long the players of a lost room wait for each other. */
const REGROUPING = 20_000;
/** How long a room may go with no run. */
const IDLE = 30 * 60_000;

/** In seconds. It lets the clients' clocks agree before the first tick. */
const DEFAULT_COUNT_IN = 0.3;

/**
 * So many frames that change no input may wait for the next message. Clients have guessed them
 * rightly already, and each message costs the server far more than a frame does.
 */
const QUIET_FRAMES = 2;

/** What a room needs of the server that it is in. */
export interface RoomHost {
  readonly code: string;
  /** A steady clock, in milliseconds. */
  now(): number;
  /** A text that nobody can guess. */
  createToken(): string;
  createSeed(): number;
  /** Sends a message to every guest. */
  broadcast(message: unknown): void;
  /** Called when `openSeats` or `isClosed` may have changed. */
  onChange?(): void;
  onDesync?(desync: Desync): void;
}

/** The server's side of a match: it owns the clock and the order of inputs, and simulates nothing. */
export class Room {
  isClosed = false;
  readonly #guests = new Set<Guest>();
  readonly #layout: Layout;
  readonly #seats: Seats;
  readonly #plan: RoomPlan;
  readonly #sequel: string;
  #run: RunSetup;
  #sealer: Sealer;
  readonly #unsent: SealedFrame[] = [];
  #hashes = new HashCheck();
  /** When tick 0 was or will be, once the run has been started. */
  #zero: number | null = null;
  /** Whether every player has come to the run's end, so that no more is sealed. */
  #isOver = false;
  #busyAt: number;
  #emptyAt: number;

  /** A plan that the game doesn't allow throws a {@link MatchError}. */
  constructor(
    private readonly game: Game,
    plan: RoomPlan,
    private readonly host: RoomHost,
  ) {
    const { seed = host.createSeed(), players, options, data, hasBots = false } = plan;
    try {
      this.#run = {
        round: 0,
        start: resolveStart(game, { seed, players, options, data }),
        hasBots,
      };
    } catch (cause) {
      throw new MatchError('invalid', (cause as Error).message, { cause });
    }
    this.#plan = plan;
    this.#layout = new Layout(game.actions);
    this.#seats = new Seats(this.#run.start.players, host.createToken);
    this.#sealer = new Sealer(this.#layout, this.#run.start.players, plan.seconds);
    this.#sequel = host.createToken();
    this.#busyAt = this.#emptyAt = host.now();
  }

  /** How many more players it waits for before its first run. */
  get openSeats(): number {
    return this.#zero === null ? this.#seats.all.length - this.#seats.taken.length : 0;
  }

  /** Seats a guest, or lets them watch where no seat is free. It throws if they can do neither. */
  join(guest: Guest, request: JoinRequest): void {
    const { has, isWatcher, isQuick } = request;
    const player = isWatcher ? -1 : this.#seats.find(request);
    if (player >= 0) {
      const earlier = this.#seats.all[player]?.guest;
      if (earlier) this.#dismiss(earlier, 'replaced', 'This seat was joined from somewhere else');
      const isReady = this.#zero === null && request.isReady;
      this.#seats.seat(player, guest, { ...request, isReady }, this.host.now());
      this.#sealer.reset(player);
    } else if (isQuick || this.#watchers >= MAX_WATCHERS) {
      throw new MatchError('full', `The room is full: ${MAX_WATCHERS} can watch at most`);
    }
    // The newcomer gets these frames with the rest of the log.
    const frames = this.#unsent.splice(0);
    if (frames.length > 0) for (const other of this.#guests) send(other, [KIND.frames, frames]);
    this.#guests.add(guest);
    const known = has?.round === this.#run.round ? has.seconds : 0;
    send(guest, [KIND.run, this.#run, this.#sealer.log.partFrom(known)]);
    if (this.#hashes.desync) send(guest, [KIND.desync, this.#hashes.desync]);
    this.#changed();
  }

  /** One who leaves by choice gives up their seat. Otherwise it is kept for a while. */
  leave(guest: Guest, isByChoice: boolean): void {
    if (!this.#guests.delete(guest)) return;
    const player = this.#seats.playerOf(guest);
    const holder = this.#seats.all[player];
    if (holder && isByChoice) this.#seats.free(player);
    else if (holder)
      Object.assign(holder, { guest: undefined, isReady: false, heardAt: this.host.now() });
    this.#changed();
  }

  /** Takes whatever a guest has sent. One that breaks the protocol is sent away. */
  receive(guest: Guest, message: unknown): void {
    if (!this.#guests.has(guest) || (isMessage(message) && this.#hear(guest, message))) return;
    this.#dismiss(guest, 'invalid', 'The server was sent a message that it does not allow');
  }

  /** Seals the ticks that are due, and says how many they were. Call it at least once a tick. */
  update(): number {
    if (this.isClosed) return 0;
    const now = this.host.now();
    const { log } = this.#sealer;
    const isRunning = this.#zero !== null && !this.#isOver;
    const { end } = log;
    if (isRunning) this.#seal(now);
    if (this.#guests.size > 0) this.#emptyAt = now;
    const hasFreed = this.#seats.freeSilentSince(now - (isRunning ? KEPT : KEPT_IN_LOBBY));
    if (hasFreed || (!isRunning && this.#mayStart)) this.#changed();

    if (log.end >= MAX_MATCH_TICKS || log.characters > MAX_LOG_LENGTH) {
      this.close('expired', 'The run has reached the limit of two hours, or of 8 MB of input');
    } else if (now - this.#emptyAt > KEPT || now - this.#busyAt > IDLE) {
      this.close('expired', 'The room has closed, since nobody was playing');
    }
    return log.end - end;
  }

  /** Tells everyone why, and sends them away. */
  close(code: MatchErrorCode, message: string): void {
    this.isClosed = true;
    for (const guest of this.#guests) this.#dismiss(guest, code, message);
    this.host.onChange?.();
  }

  get #watchers(): number {
    return this.#guests.size - this.#seats.taken.filter(({ guest }) => guest).length;
  }

  get #mayStart(): boolean {
    const { taken, isFull } = this.#seats;
    const areReady = taken.length > 0 && taken.every(({ isReady }) => isReady);
    // A rematch goes ahead with those who have stayed.
    const fewest = Math.min(Math.max(2, this.game.players?.min ?? 1), this.#run.start.players);
    if (this.#zero !== null) return areReady && this.#isOver && taken.length >= fewest;
    const hasWaited =
      this.#plan.seconds !== undefined && this.host.now() - this.#busyAt > REGROUPING;
    return areReady && (isFull || hasWaited);
  }

  #seal(now: number): void {
    const sealer = this.#sealer;
    const due = Math.floor((now - (this.#zero as number)) / TICK);
    this.#busyAt = now;
    if (due <= sealer.log.end) return;
    const isThere = (player: number): boolean => {
      const holder = this.#seats.all[player];
      return holder?.guest !== undefined && now - holder.heardAt < AWAY;
    };
    const unsent = this.#unsent;
    while (sealer.log.end < due) unsent.push(sealer.seal(isThere));
    if (unsent.length > QUIET_FRAMES || unsent.some((changes) => changes.length > 0)) {
      this.#broadcast([KIND.frames, unsent.splice(0)]);
    }
  }

  /** Says whether the message was allowed. */
  #hear(guest: Guest, message: ToServer): boolean {
    const now = this.host.now();
    const player = this.#seats.playerOf(guest);
    const holder = this.#seats.all[player];
    if (holder) holder.heardAt = now;
    if (message[0] !== KIND.ping)
      return holder !== undefined && this.#hearPlayer(player, holder, message);
    if (holder) holder.roundTrip = Math.min(message[2], KEPT);
    const roundTrips = this.#seats.all.map((each) => each?.roundTrip ?? 0);
    send(guest, [KIND.pong, message[1], Math.round(now), roundTrips]);
    return true;
  }

  #hearPlayer(player: number, holder: Holder, message: ToServer): boolean {
    const hashes = this.#hashes;
    switch (message[0]) {
      case KIND.input:
        return this.#zero !== null && this.#sealer.accept(player, message[1], message[2]);
      case KIND.hash:
        if (hashes.addHash(player, message[1], message[2], this.#sealer.log.end)) {
          this.#broadcast([KIND.differs, message[1]]);
        }
        break;
      case KIND.parts: {
        const desync = hashes.addParts(player, message[1], message[2]);
        if (!desync) break;
        this.#broadcast([KIND.desync, desync]);
        this.host.onDesync?.(desync);
        break;
      }
      case KIND.ready:
        if (holder.isReady === message[1]) break;
        holder.isReady = message[1] && (this.#zero === null || holder.hasEnded);
        this.#changed();
        break;
      case KIND.ended:
        holder.hasEnded = this.#zero !== null;
        this.#noteEnd();
    }
    return true;
  }

  #noteEnd(): void {
    const { taken } = this.#seats;
    this.#isOver ||= taken.length > 0 && taken.every(({ hasEnded }) => hasEnded);
  }

  #start(): void {
    const { host } = this;
    if (this.#zero !== null) {
      this.#seats.closeUp();
      const { round, start, hasBots } = this.#run;
      const players = this.#seats.all.length;
      const seed = this.#plan.seconds ? host.createSeed() : (this.#plan.seed ?? host.createSeed());
      this.#run = { round: round + 1, start: { ...start, players, seed }, hasBots };
      this.#sealer = new Sealer(this.#layout, players);
      this.#unsent.length = 0;
      this.#hashes = new HashCheck();
      this.#isOver = false;
      this.#broadcast([KIND.run, this.#run, this.#sealer.log.partFrom(0)]);
    }
    const startsAt = host.now() + 1000 * (this.#plan.countIn ?? DEFAULT_COUNT_IN);
    this.#zero = startsAt - this.#sealer.log.end * TICK;
    for (const holder of this.#seats.taken) {
      Object.assign(holder, { isReady: false, hasEnded: false, heardAt: startsAt });
    }
  }

  #changed(): void {
    if (this.isClosed) return;
    this.#noteEnd();
    if (this.#mayStart) this.#start();
    const { code } = this.host;
    const room = {
      code,
      seats: this.#seats.describe(),
      watchers: this.#watchers,
      zero: this.#zero,
    };
    for (const guest of this.#guests) {
      const player = this.#seats.playerOf(guest);
      const token = this.#seats.all[player]?.token;
      const own = token === undefined ? null : { player, token, sequel: this.#sequel };
      send(guest, [KIND.room, { ...room, own }]);
    }
    this.host.onChange?.();
  }

  #dismiss(guest: Guest, code: MatchErrorCode, message: string): void {
    send(guest, [KIND.closed, code, message]);
    this.leave(guest, false);
    guest.close();
  }

  #broadcast(message: ToClient): void {
    this.host.broadcast(message);
  }
}

function send(guest: Guest, message: ToClient): void {
  guest.send(message);
}
