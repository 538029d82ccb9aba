import { type Game, resolveStart } from '@playhead/core';
import { Layout } from '../protocol/layout';
import { MAX_WATCHERS } from '../protocol/limits';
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
import { HostedRun } from './hosted-run';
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

/** A plan that the game doesn't allow throws a {@link MatchError}. */
function firstSetup(game: Game, plan: RoomPlan, host: RoomHost): RunSetup {
  const { seed = host.createSeed(), players, options, data, hasBots = false } = plan;
  try {
    return { round: 0, start: resolveStart(game, { seed, players, options, data }), hasBots };
  } catch (cause) {
    throw new MatchError('invalid', (cause as Error).message, { cause });
  }
}

/** The server's side of a match: it seats guests, hears them, and starts their runs. It simulates nothing. */
export class Room {
  isClosed = false;
  readonly #guests = new Set<Guest>();
  readonly #seats: Seats;
  readonly #plan: RoomPlan;
  readonly #sequel: string;
  #run: HostedRun;
  #busyAt: number;
  #emptyAt: number;

  /** A plan that the game doesn't allow throws a {@link MatchError}. */
  constructor(
    private readonly game: Game,
    plan: RoomPlan,
    private readonly host: RoomHost,
  ) {
    const setup = firstSetup(game, plan, host);
    this.#run = new HostedRun(setup, new Layout(game.actions), plan.seconds);
    this.#plan = plan;
    this.#seats = new Seats(setup.start.players, host.createToken);
    this.#sequel = host.createToken();
    this.#busyAt = this.#emptyAt = host.now();
  }

  /** How many more players it waits for before its first run. */
  get openSeats(): number {
    return this.#run.hasStarted ? 0 : this.#seats.all.length - this.#seats.taken.length;
  }

  /** Seats a guest, or lets them watch where no seat is free. It throws if they can do neither. */
  join(guest: Guest, request: JoinRequest): void {
    const { has, isWatcher, isQuick } = request;
    const { sealer, hashes } = this.#run;
    const player = isWatcher ? -1 : this.#seats.find(request);
    if (player >= 0) {
      const earlier = this.#seats.all[player]?.guest;
      if (earlier) this.#dismiss(earlier, 'replaced', 'This seat was joined from somewhere else');
      const isReady = !this.#run.hasStarted && request.isReady;
      this.#seats.seat(player, guest, { ...request, isReady }, this.host.now());
      sealer.reset(player);
    } else if (isQuick || this.#watchers >= MAX_WATCHERS) {
      throw new MatchError('full', `The room is full: ${MAX_WATCHERS} can watch at most`);
    }
    // The newcomer gets these frames with the rest of the log.
    const frames = sealer.takeUnsent();
    if (frames.length > 0) for (const other of this.#guests) send(other, [KIND.frames, frames]);
    this.#guests.add(guest);
    send(guest, this.#run.describe(has));
    if (hashes.desync) send(guest, [KIND.desync, hashes.desync]);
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
    const run = this.#run;
    const { isRunning, end } = run;
    if (isRunning) this.#seal(now);
    if (this.#guests.size > 0) this.#emptyAt = now;
    const hasFreed = this.#seats.freeSilentSince(now - (isRunning ? KEPT : KEPT_IN_LOBBY));
    if (hasFreed || (!isRunning && this.#mayStart)) this.#changed();

    if (run.isAtLimit) {
      this.close('expired', 'The run has reached the limit of two hours, or of 8 MB of input');
    } else if (now - this.#emptyAt > KEPT || now - this.#busyAt > IDLE) {
      this.close('expired', 'The room has closed, since nobody was playing');
    }
    return run.end - end;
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
    const fewest = Math.min(Math.max(2, this.game.players?.min ?? 1), this.#seats.all.length);
    if (this.#run.hasStarted) return areReady && this.#run.isOver && taken.length >= fewest;
    const hasWaited =
      this.#plan.seconds !== undefined && this.host.now() - this.#busyAt > REGROUPING;
    return areReady && (isFull || hasWaited);
  }

  #seal(now: number): void {
    this.#busyAt = now;
    const frames = this.#run.seal(now, (player) => {
      const holder = this.#seats.all[player];
      return holder?.guest !== undefined && now - holder.heardAt < AWAY;
    });
    if (frames.length > 0) this.#broadcast([KIND.frames, frames]);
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
    const { sealer, hashes } = this.#run;
    switch (message[0]) {
      case KIND.input:
        return this.#run.hasStarted && sealer.accept(player, message[1], message[2]);
      case KIND.hash:
        if (hashes.addHash(player, message[1], message[2], this.#run.end)) {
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
        holder.isReady = message[1] && (!this.#run.hasStarted || holder.hasEnded);
        this.#changed();
        break;
      case KIND.ended:
        holder.hasEnded = this.#run.hasStarted;
        this.#noteEnd();
    }
    return true;
  }

  #noteEnd(): void {
    const { taken } = this.#seats;
    this.#run.isOver ||= taken.length > 0 && taken.every(({ hasEnded }) => hasEnded);
  }

  #start(): void {
    const { host } = this;
    if (this.#run.hasStarted) {
      this.#seats.closeUp();
      const seed = this.#plan.seconds ? host.createSeed() : (this.#plan.seed ?? host.createSeed());
      this.#run = this.#run.rematch(this.#seats.all.length, seed);
      this.#broadcast(this.#run.describe());
    }
    const startsAt = host.now() + 1000 * (this.#plan.countIn ?? DEFAULT_COUNT_IN);
    this.#run.startAt(startsAt);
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
      zero: this.#run.zero,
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
