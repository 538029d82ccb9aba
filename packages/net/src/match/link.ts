import { type JoinRequest, KIND, type ToClient, type ToServer } from '../protocol/messages';
import { MatchError } from '../protocol/refusal';
import type { Connection, Transport } from '../transports/transport';
import { checkMessage } from './check-message';
import { Pace } from './pace';

// All in milliseconds.
const PING_EVERY = 200;
/** A connection that answers no ping for this long is taken to be broken. */
const SILENCE = 3000;
const RETRY_EVERY = 1000;
/** How long one attempt to join may take. A long run's frames come in its answer. */
const JOINING = 10_000;
const GIVE_UP = 30_000;

/** What a link tells its match. */
export interface LinkListener {
  onMessage(message: ToClient): void;
  /** The request by which to return after the connection has broken. */
  rejoin(): JoinRequest;
}

/** A client's line to a room: it pings, notices a break, and joins again. */
export class Link {
  state: 'joining' | 'connected' | 'reconnecting' | 'closed' = 'closed';
  error: MatchError | undefined;
  pace = new Pace();
  roundTrips: readonly number[] = [];
  #connection: Connection | undefined;
  /** Counts connections, so that an abandoned one isn't heard. */
  #attempt = 0;
  #attemptedAt = 0;
  #pingedAt = Number.NEGATIVE_INFINITY;
  /** Pings are counted, and not time, since a hidden tab sends none and so has missed none. */
  #unanswered = 0;
  #brokenAt = 0;
  #promise: { resolve(): void; reject(error: MatchError): void } | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly listener: LinkListener,
  ) {}

  /** Resolves once the room has answered. */
  open(request: JoinRequest): Promise<void> {
    this.state = 'joining';
    this.pace = new Pace();
    return new Promise((resolve, reject) => {
      this.#promise = { resolve, reject };
      this.#connect(request);
    });
  }

  send(message: ToServer): void {
    if (this.state === 'connected') this.#connection?.send(message);
  }

  update(): void {
    const now = this.transport.now();
    if (this.state === 'connected' && now - this.#pingedAt >= PING_EVERY) {
      if (++this.#unanswered > SILENCE / PING_EVERY) this.#broke();
      else this.#ping(now);
    }
    if (this.state !== 'reconnecting') return;
    if (now - this.#attemptedAt < (this.#connection ? JOINING : RETRY_EVERY)) return;
    if (now - this.#brokenAt < GIVE_UP) this.#connect(this.listener.rejoin());
    else this.fail(new MatchError('unreachable', 'The server has not answered for 30 seconds'));
  }

  fail(error: MatchError): void {
    void this.#hangUp(false);
    this.state = 'closed';
    this.error = error;
    this.#promise?.reject(error);
  }

  leave(): Promise<void> {
    this.state = 'closed';
    return this.#hangUp(true);
  }

  #ping(now: number): void {
    this.#pingedAt = now;
    this.send([KIND.ping, Math.round(now), Math.round(this.pace.roundTrip)]);
  }

  #connect(request: JoinRequest): void {
    void this.#hangUp(false);
    const attempt = this.#attempt;
    this.#attemptedAt = this.transport.now();
    const connection = this.transport.connect(request, {
      onMessage: (message) => attempt === this.#attempt && this.#hear(message),
      onClose: (error) => attempt === this.#attempt && this.#closed(error),
    });
    if (attempt === this.#attempt) this.#connection = connection;
  }

  #hear(message: unknown): void {
    const now = this.transport.now();
    this.#unanswered = 0;
    try {
      checkMessage(message);
      if (message[0] === KIND.closed) throw new MatchError(message[1], message[2]);
      this.listener.onMessage(message);
    } catch (cause) {
      const isNamed = cause instanceof MatchError;
      this.fail(isNamed ? cause : new MatchError('crashed', String(cause), { cause }));
      return;
    }
    if (message[0] === KIND.pong) {
      this.pace.add(message[1], message[2], now);
      this.roundTrips = message[3];
    } else if (message[0] === KIND.room && this.state !== 'connected') {
      this.state = 'connected';
      this.error = undefined;
      this.#promise?.resolve();
    }
  }

  #closed(error: MatchError): void {
    const mayPass = error.code === 'unreachable' || error.code === 'busy';
    if (this.state === 'joining') this.fail(error);
    else if (mayPass) this.#broke();
    else if (error.code !== 'unknownRoom') this.fail(error);
    else this.fail(new MatchError('stopped', 'The server has lost the room', { cause: error }));
  }

  #broke(): void {
    void this.#hangUp(false);
    if (this.state === 'connected') this.#brokenAt = this.transport.now();
    this.state = 'reconnecting';
  }

  async #hangUp(isByChoice: boolean): Promise<void> {
    const connection = this.#connection;
    this.#attempt++;
    this.#connection = undefined;
    await connection?.close(isByChoice);
  }
}
