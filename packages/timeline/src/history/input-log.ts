import type { Actions, Input, Vector } from '@playhead/core';
import { Track } from './track';

/** One action's values: x and y for a point or a vector, and otherwise one number. NaN means left out. */
interface Column {
  readonly name: string;
  readonly kind: Actions[string]['kind'];
  readonly tracks: readonly Track[];
}

function toNumbers(value: Input[string]): readonly number[] {
  return typeof value === 'object' ? [value.x, value.y] : [Number(value), Number.NaN];
}

function valueAt({ kind, tracks }: Column, tick: number): number | boolean | Vector | undefined {
  const first = tracks[0].at(tick);
  if (Number.isNaN(first)) return undefined;
  if (tracks.length === 2) return { x: first, y: tracks[1].at(tick) };
  return kind === 'button' ? first === 1 : first;
}

/** Inputs by tick. Each action is stored apart, so a moving pointer costs the buttons nothing. */
export class InputLog {
  readonly #columns: readonly Column[];
  /** 1 on the ticks that have an input here. */
  readonly #presence = new Track();
  readonly #tracks: readonly Track[];

  constructor(actions: Actions) {
    this.#columns = Object.entries(actions).map(([name, { kind }]) => ({
      name,
      kind,
      tracks: kind === 'point' || kind === 'vector' ? [new Track(), new Track()] : [new Track()],
    }));
    this.#tracks = [this.#presence, ...this.#columns.flatMap(({ tracks }) => tracks)];
  }

  get bytes(): number {
    return this.#tracks.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** `other` is a log of the same actions. */
  copyFrom(other: InputLog): void {
    for (const [index, track] of this.#tracks.entries()) track.copyFrom(other.#tracks[index]);
  }

  at(tick: number): Input | undefined {
    if (this.#presence.at(tick) !== 1) return undefined;
    const input: Record<string, Input[string]> = {};
    for (const column of this.#columns) {
      const value = valueAt(column, tick);
      if (value !== undefined) input[column.name] = value;
    }
    return input;
  }

  /** Stores the input of the last tick. Names that are not among the actions are passed over. */
  append(tick: number, input: Input): void {
    this.#presence.setFrom(tick, 1);
    for (const { name, tracks } of this.#columns) {
      const numbers = toNumbers(input[name]);
      for (let i = 0; i < tracks.length; i++) tracks[i].setFrom(tick, numbers[i]);
    }
  }

  dropAfter(tick: number): void {
    for (const track of this.#tracks) track.dropAfter(tick);
  }

  dropBefore(tick: number): void {
    for (const track of this.#tracks) track.dropBefore(tick);
  }
}
