import type { SealedFrame } from '../protocol/frame-log';
import type { Layout } from '../protocol/layout';
import { MAX_LOG_LENGTH, MAX_MATCH_TICKS, TICK } from '../protocol/limits';
import { type JoinRequest, KIND, type RunSetup, type ToClient } from '../protocol/messages';
import { HashCheck } from './hash-check';
import { Sealer } from './sealer';

/** One run, as its room keeps it: its clock, its frames and the players' hashes. A rematch gets another. */
export class HostedRun {
  readonly sealer: Sealer;
  readonly hashes = new HashCheck();
  /** When tick 0 was or will be, once the run has been started. */
  zero: number | null = null;
  /** Whether every player has come to the run's end, so that no more is sealed. */
  isOver = false;

  /** `seconds` are the frames of a run to go on from. */
  constructor(
    readonly setup: RunSetup,
    private readonly layout: Layout,
    seconds?: readonly string[],
  ) {
    this.sealer = new Sealer(layout, setup.start.players, seconds);
  }

  get hasStarted(): boolean {
    return this.zero !== null;
  }

  get isRunning(): boolean {
    return this.hasStarted && !this.isOver;
  }

  /** The last sealed tick. */
  get end(): number {
    return this.sealer.log.end;
  }

  get isAtLimit(): boolean {
    return this.end >= MAX_MATCH_TICKS || this.sealer.log.characters > MAX_LOG_LENGTH;
  }

  /** Sets the clock, so that the run goes on from its last sealed tick at that time. */
  startAt(time: number): void {
    this.zero = time - this.end * TICK;
  }

  /** Seals the ticks that are due, and gives the frames that should be sent now. */
  seal(now: number, isThere: (player: number) => boolean): SealedFrame[] {
    return this.sealer.sealUpTo(Math.floor((now - (this.zero ?? now)) / TICK), isThere);
  }

  /** The message that tells a client of the run, without the frames that it has already. */
  describe(has?: JoinRequest['has']): ToClient {
    const known = has?.round === this.setup.round ? has.seconds : 0;
    return [KIND.run, this.setup, this.sealer.log.partFrom(known)];
  }

  rematch(players: number, seed: number): HostedRun {
    const { round, start, hasBots } = this.setup;
    const setup = { round: round + 1, start: { ...start, players, seed }, hasBots };
    return new HostedRun(setup, this.layout);
  }
}
