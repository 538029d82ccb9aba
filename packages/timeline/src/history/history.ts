import {
  type Input,
  type Replay,
  type Sim,
  TICKS_PER_SECOND,
  type TickInput,
} from '@playhead/core';
import type { TimelineOptions } from '../timeline/timeline';
import { InputLog } from './input-log';
import { Keyframes } from './keyframes';
import { Retunings } from './retunings';

const BYTES_PER_EDIT = 12;
/** The bytes from which a snapshot takes a noticeable part of a frame. */
const LARGE_SNAPSHOT = 100_000;
/** The share of the budget that inputs may take, however large a snapshot is. */
const LEAST_INPUT_SHARE = 1 / 16;

/** How many snapshots a full history takes for each that it keeps. */
const SNAPSHOTS_PER_GAP = 4;

export type Limits = Required<Omit<TimelineOptions, 'replay'>>;

function inputOf(input: TickInput, player: number): Input {
  return (Array.isArray(input) ? input : [input])[player] ?? {};
}

/** What happened in a run, tick by tick: enough to reach any moment of it again. Forks share one. */
export class History {
  end: number;
  divergedAt: number | undefined;
  keyframes: Keyframes;
  readonly retunings: Retunings;
  readonly edits: number[] = [];
  /** One for each player. */
  readonly #inputs: readonly InputLog[];
  /** The last tick that no edit has touched, and so should hash as the replay says. */
  #uneditedEnd = Number.POSITIVE_INFINITY;
  /** No snapshot is taken before this tick, because there was no room for the last. */
  #waitUntil = 0;

  constructor(
    sim: Sim,
    readonly limits: Limits,
    readonly replay?: Replay,
  ) {
    this.keyframes = new Keyframes(sim.snapshot());
    this.retunings = new Retunings(replay);
    this.#inputs = Array.from({ length: sim.world.players }, () => new InputLog(sim.game.actions));
    this.end = replay?.ticks ?? sim.tick;
  }

  get start(): number {
    return this.keyframes.first.tick;
  }

  get bytes(): number {
    return this.keyframes.bytes + this.#logBytes + this.edits.length * BYTES_PER_EDIT;
  }

  /** A history that goes its own way from now on. `sim` is any sim of the same run. */
  copy(sim: Sim): History {
    const copy = new History(sim, this.limits, this.replay);
    copy.end = this.end;
    copy.divergedAt = this.divergedAt;
    copy.#uneditedEnd = this.#uneditedEnd;
    copy.keyframes.copyFrom(this.keyframes);
    copy.retunings.copyFrom(this.retunings);
    for (const tick of this.edits) copy.edits.push(tick);
    for (const [player, log] of copy.#inputs.entries()) log.copyFrom(this.#inputs[player]);
    return copy;
  }

  inputsAt(tick: number): Input[] {
    const inputs = this.#inputs.map((log) => log.at(tick));
    // A tick is in every player's log or in none.
    const recorded = inputs[0] ? undefined : this.replay?.inputsAt(tick);
    return recorded ?? inputs.map((input) => input ?? {});
  }

  append(input: TickInput): void {
    const tick = ++this.end;
    for (const [player, log] of this.#inputs.entries()) log.append(tick, inputOf(input, player));
  }

  /** Notes that the run may go differently after a tick. */
  edit(tick: number): void {
    this.edits.push(tick);
    this.keyframes.dropAfter(tick);
    this.#uneditedEnd = Math.min(this.#uneditedEnd, tick);
    this.#waitUntil = 0;
  }

  /** Forgets all that came after a tick. */
  cut(tick: number): void {
    if (tick >= this.end) return;
    this.end = tick;
    for (const log of this.#inputs) log.dropAfter(tick);
    this.retunings.dropAfter(tick);
    this.edit(tick);
  }

  /** Makes a sim's state the whole of history, when what led to it can't be played again. */
  restart(sim: Sim): void {
    this.keyframes = new Keyframes(sim.snapshot());
    this.end = sim.tick;
    for (const log of this.#inputs) log.dropAfter(0);
    this.retunings.dropAfter(-1);
    this.edit(0);
  }

  /** Call it when a sim has run one of history's ticks, before any retuning that follows it. */
  afterTick(sim: Sim): void {
    const { tick } = sim;
    const expected = tick <= this.#uneditedEnd ? this.replay?.hashAt(tick) : undefined;
    if (expected !== undefined && expected !== sim.hash()) {
      this.divergedAt = Math.min(this.divergedAt ?? tick, tick);
    }
    const { interval } = this.limits;
    // A recording sim copies itself each second, for its hash. Two copies in one tick would be a spike.
    const givesWay =
      tick % TICKS_PER_SECOND === 0 && interval > 1 && this.keyframes.copyBytes > LARGE_SNAPSHOT;
    const isDue =
      !givesWay && tick >= Math.max(this.keyframes.last.tick + interval, this.#waitUntil);
    if (isDue) {
      this.keyframes.add(sim.snapshot());
      this.#forgetBefore(tick - this.limits.maxTicks);
    }
    const { count } = this.keyframes;
    this.fit();
    if (isDue && this.keyframes.count < count) this.#waitUntil = tick + this.#waitAt(tick);
  }

  /** Thins the keyframes until all fits the budget. */
  fit(): void {
    const { keyframes } = this;
    keyframes.thin(this.limits.maxBytes - (this.bytes - keyframes.bytes));
  }

  /** Lets the oldest ticks go, when their inputs would crowd out the keyframes. `sim` is at the end. */
  limitInputs(sim: Sim): void {
    const { keyframes, start, end } = this;
    const { maxBytes } = this.limits;
    const allowed = Math.max((maxBytes - keyframes.first.bytes) / 2, maxBytes * LEAST_INPUT_SHARE);
    if (this.#logBytes <= allowed) return;
    const middle = (start + end) / 2;
    const hasOlderKeyframe = keyframes.before(middle).tick > start;
    if (!hasOlderKeyframe && keyframes.last.tick === start) keyframes.add(sim.snapshot());
    this.#forgetBefore(hasOlderKeyframe ? middle : end);
  }

  /**
   * Copying and measuring a large world is slow, and most copies would soon be thinned out. So the
   * wait is a part of the gap between keyframes, or all of history where only the first one fits.
   */
  #waitAt(tick: number): number {
    const { count } = this.keyframes;
    const span = tick - this.start;
    return count === 1 ? span : Math.floor(span / count / SNAPSHOTS_PER_GAP);
  }

  get #logBytes(): number {
    return this.#inputs.reduce((sum, { bytes }) => sum + bytes, this.retunings.bytes);
  }

  #forgetBefore(tick: number): void {
    this.keyframes.dropBefore(tick);
    for (const log of this.#inputs) log.dropBefore(this.start);
    this.retunings.dropBefore(this.start);
  }
}
