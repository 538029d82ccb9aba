import { type Game, type Input, resolveStart, type Sim, type Status } from '@playhead/core';
import { isAway } from '../protocol/layout';
import {
  type Desync,
  type JoinRequest,
  KIND,
  type RoomState,
  type RunSetup,
  type ToClient,
  versionOf,
} from '../protocol/messages';
import { MatchError } from '../protocol/refusal';
import type { Transport } from '../transports/transport';
import { damagedMessage } from './check-message';
import { Link } from './link';
import type { Match, MatchListener, MatchOptions, MatchSeat } from './match';
import { Round } from './round';

/** In seconds: the count-in before a run goes on in a new room. */
const RESUMING_COUNT_IN = 3;

/** The one implementation of {@link Match}. It is ready for use once `join` has resolved. */
export class LiveMatch implements Match {
  listener: MatchListener = {};
  desync: Desync | undefined;
  readonly #link: Link;
  #round!: Round;
  #room!: RoomState;
  /** Whether the next run that a room tells of may be the one in hand. */
  #isSameRoom = false;
  #isReady: boolean;
  #shown: Sim | undefined;

  constructor(
    private readonly game: Game,
    private readonly options: MatchOptions,
    private readonly transport: Transport,
  ) {
    this.#isReady = options.ready ?? true;
    this.#link = new Link(transport, {
      onMessage: (message) => this.#hear(message),
      rejoin: () => this.#rejoining(),
    });
  }

  get room(): string {
    return this.#room.code;
  }

  get player(): number | undefined {
    return this.#room.own?.player;
  }

  get token(): string | undefined {
    return this.#room.own?.token;
  }

  get seats(): MatchSeat[] {
    const { sent } = this.#round.sealed;
    return this.#room.seats.map((seat, player) => ({
      ...seat,
      isAway: player < sent.length && isAway(sent[player]),
      roundTrip: this.#link.roundTrips[player] ?? 0,
    }));
  }

  get watchers(): number {
    return this.#room.watchers;
  }

  get phase(): Match['phase'] {
    if (this.#round.sealed.hasEnded) return 'over';
    return this.#room.zero === null ? 'lobby' : 'playing';
  }

  get connection(): Match['connection'] {
    const { state } = this.#link;
    if (state === 'connected') return this.#round.isWaiting ? 'waiting' : state;
    return state === 'joining' ? 'reconnecting' : state;
  }

  get error(): MatchError | undefined {
    return this.#link.state === 'closed' ? this.#link.error : undefined;
  }

  get secondsToStart(): number {
    return this.phase === 'playing' ? this.#round.secondsToStart : 0;
  }

  get sim(): Sim {
    return this.#round.prediction.sim;
  }

  get alpha(): number {
    return this.#round.alpha;
  }

  get sealedTick(): number {
    return this.#round.sealed.sim.tick;
  }

  async join(request: Partial<JoinRequest>): Promise<void> {
    await this.#link.open(this.#requestWith(request));
    this.#shown ??= this.sim;
  }

  advance(input: Input | (() => Input) = {}): void {
    this.#link.update();
    const round = this.#round;
    const read = typeof input === 'function' ? round.ask(input) : round.hold(input);
    if (this.#shown !== this.sim) this.listener.onJump?.(this.sim);
    this.#shown = this.sim;
    if (this.error?.code === 'crashed') return;
    round.prediction.listener = this.listener;
    try {
      round.advance(this.#room.zero, read);
      round.tellEnd();
    } catch (cause) {
      const isNamed = cause instanceof MatchError;
      this.#link.fail(isNamed ? cause : new MatchError('crashed', String(cause), { cause }));
      if (!isNamed) throw cause;
    }
  }

  status(): Status {
    return this.#round.sealed.sim.status();
  }

  replay(): string {
    return this.#round.evidence.replay();
  }

  setReady(isReady: boolean): void {
    if (this.player === undefined || this.phase === 'playing') return;
    this.#isReady = isReady;
    this.#link.send([KIND.ready, isReady]);
  }

  async resume(): Promise<void> {
    if (this.#link.state !== 'closed') return;
    const { own } = this.#room;
    const { run, log } = this.#round.sealed;
    try {
      await this.#link.open(this.#rejoining());
    } catch (error) {
      if ((error as MatchError).code !== 'unknownRoom' || !own) throw error;
      const { hasBots, start } = run;
      const plan = { ...start, hasBots, countIn: RESUMING_COUNT_IN, seconds: log.seconds };
      this.#isSameRoom = false;
      this.#isReady = true;
      await this.join({ sequel: own.sequel, player: own.player, plan });
    }
  }

  leave(): Promise<void> {
    return this.#link.leave();
  }

  #requestWith(request: Partial<JoinRequest>): JoinRequest {
    const { game } = this;
    const { name } = this.options;
    return { game: game.id, version: versionOf(game), name, isReady: this.#isReady, ...request };
  }

  #rejoining(): JoinRequest {
    const { run, log } = this.#round.sealed;
    const { room, token, player } = this;
    const has = { round: run.round, seconds: log.seconds.length };
    return this.#requestWith({ room, token, player, has, isWatcher: player === undefined });
  }

  #hear(message: ToClient): void {
    if (!this.#round && message[0] !== KIND.run) throw damagedMessage();
    switch (message[0]) {
      case KIND.frames:
        for (const frame of message[1]) this.#round.sealed.log.push(frame);
        break;
      case KIND.run:
        this.#enter(message[1]);
        this.#round.sealed.log.fill(message[2]);
        break;
      case KIND.room:
        this.#room = message[1];
        this.#round.prediction.player = this.player;
        break;
      case KIND.differs:
        this.#round.reports.answer(message[1]);
        break;
      case KIND.desync:
        this.desync = message[1];
        this.#round.evidence.differsAt ??= this.desync.tick;
    }
  }

  #enter(run: RunSetup): void {
    const { createBot } = this.options;
    if (run.hasBots && !createBot) {
      throw new MatchError('invalid', 'Bots fill in for players in this room: give "createBot"');
    }
    if (this.#isSameRoom && run.round === this.#round.sealed.run.round) {
      this.#round.reconnect();
      return;
    }
    try {
      resolveStart(this.game, run.start);
    } catch (cause) {
      throw damagedMessage(cause);
    }
    this.#round = new Round(this.game, run, createBot, this.#link, () => this.transport.now());
    this.#isSameRoom = true;
    this.desync = undefined;
  }
}
