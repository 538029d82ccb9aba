import { TICKS_PER_SECOND } from '@playhead/core';
import type { Values } from './layout';

/**
 * What landed of one player's input: how many ticks late it was, and then a slot and a value for each
 * that changed.
 */
export type Change = readonly [player: number, lateness: number, ...slotsAndValues: number[]];

/** One sealed tick. A player who has no change in it holds what they held. */
export type SealedFrame = readonly Change[];

/** A log from some whole second on. */
export interface LogPart {
  readonly from: number;
  readonly seconds: readonly string[];
  readonly rest: readonly SealedFrame[];
}

/** With no `before`, it sets every slot. */
export function changeOf(player: number, lateness: number, after: Values, before?: Values): Change {
  const changed = after.flatMap((value, slot) => (value === before?.[slot] ? [] : [slot, value]));
  return [player, lateness, ...changed];
}

export function withChange(before: Values, change: Change): Values {
  const values = before.slice();
  for (let i = 2; i < change.length; i += 2) values[change[i]] = change[i + 1];
  return values;
}

/** Whether a frame is well formed, and names only players and slots that `sent` has. */
export function fits(frame: unknown, sent: readonly Values[]): frame is SealedFrame {
  const isWhole = (change: unknown): boolean =>
    Array.isArray(change) &&
    change.length % 2 === 0 &&
    change.every(Number.isSafeInteger) &&
    change[0] in sent &&
    change.every((slot, i) => i === 0 || i % 2 === 1 || slot in sent[change[0]]);
  return Array.isArray(frame) && frame.every(isWhole);
}

function framesIn(text: string): readonly unknown[] {
  try {
    return JSON.parse(text) ?? [];
  } catch {
    return [];
  }
}

/** Every frame of a run. Each whole second is kept as JSON, which takes a tenth of the memory. */
export class FrameLog {
  #seconds: string[] = [];
  #rest: SealedFrame[] = [];
  #characters = 0;
  #opened: { readonly text: string; readonly frames: readonly unknown[] } | undefined;

  /** The last tick that has a frame. */
  get end(): number {
    return this.#seconds.length * TICKS_PER_SECOND + this.#rest.length;
  }

  get seconds(): readonly string[] {
    return this.#seconds;
  }

  get characters(): number {
    return this.#characters;
  }

  push(frame: SealedFrame): void {
    if (this.#rest.push(frame) < TICKS_PER_SECOND) return;
    const text = JSON.stringify(this.#rest);
    this.#seconds.push(text);
    this.#characters += text.length;
    this.#opened = { text, frames: this.#rest };
    this.#rest = [];
  }

  /** A log may come from another player, so check what this gives with `fits`. */
  at(tick: number): unknown {
    const text = this.#seconds[Math.floor((tick - 1) / TICKS_PER_SECOND)];
    const index = (tick - 1) % TICKS_PER_SECOND;
    if (text === undefined) return this.#rest[index];
    if (this.#opened?.text !== text) this.#opened = { text, frames: framesIn(text) };
    return this.#opened.frames[index];
  }

  partFrom(second: number): LogPart {
    const from = Math.min(second, this.#seconds.length);
    return { from, seconds: this.#seconds.slice(from), rest: this.#rest.slice() };
  }

  /** Puts a part in place of whatever it holds from there on. */
  fill({ from, seconds, rest }: LogPart): void {
    this.#seconds = this.#seconds.slice(0, from).concat(seconds);
    this.#characters = this.#seconds.reduce((sum, { length }) => sum + length, 0);
    this.#rest = rest.slice();
  }
}
