import { clamp, hypot, type Vector } from '../../maths/geometry';
import { describe, unknownName } from '../state/plain-data';
import type { Action, Actions, Input, InputReader } from './action';

/** One tick's input as numbers: one for each button and axis, two for the others. Never changed. */
export type PackedInput = readonly number[];

const STEPS_PER_UNIT = 100;
const FURTHEST_POINT = 1e12;

function finite(name: string, value: unknown, limit: number): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    throw new Error(`Action "${name}" needs a finite number, not ${describe(value)}`);
  }
  return clamp(value, -limit, limit);
}

function finitePair(name: string, value: unknown): number[] {
  const pair = value as Vector | null;
  return [
    finite(`${name}.x`, pair?.x, FURTHEST_POINT),
    finite(`${name}.y`, pair?.y, FURTHEST_POINT),
  ];
}

function stepped(value: number): number {
  // Adding 0 turns -0, which JSON can't hold, into 0.
  return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0;
}

/** Its result comes through a second time unchanged, which a replay relies on. */
function withinUnitCircle([x, y]: number[]): number[] {
  const scale = STEPS_PER_UNIT / Math.max(1, hypot(x, y));
  const steps = [x * scale, y * scale];
  const nearest = steps.map(Math.round);
  const fits = hypot(nearest[0], nearest[1]) <= STEPS_PER_UNIT;
  return (fits ? nearest : steps.map(Math.trunc)).map((step) => step / STEPS_PER_UNIT + 0);
}

export function widthOf({ kind }: Action): number {
  return kind === 'point' || kind === 'vector' ? 2 : 1;
}

/** One player's input in this tick and the last. */
export class InputState implements InputReader {
  current: PackedInput;
  previous: PackedInput;
  readonly #slots = new Map<Action, number>();
  /** The slots that each action takes. */
  readonly #spans: { name: string; from: number; to: number }[] = [];
  readonly #isKept: boolean[] = [];
  readonly #actions: Actions;

  constructor(actions: Actions) {
    this.#actions = actions;
    for (const [name, action] of Object.entries(actions)) {
      const from = this.#isKept.length;
      this.#slots.set(action, from);
      this.#spans.push({ name, from, to: from + widthOf(action) });
      for (let i = widthOf(action); i > 0; i--) this.#isKept.push(action.kind === 'point');
    }
    this.current = this.previous = this.#isKept.map(() => 0);
  }

  /** Checks and rounds an input, changing nothing. */
  pack(input: Input): PackedInput {
    if (typeof input !== 'object' || input === null) {
      throw new Error(`An input is an object of actions, not ${describe(input)}`);
    }
    const packed = this.current.map((value, slot) => (this.#isKept[slot] ? value : 0));
    for (const name in input) {
      if (!Object.hasOwn(this.#actions, name)) throw unknownName('action', name, this.#actions);
      const action = this.#actions[name];
      const value = input[name];
      if (value === undefined) continue;
      const slot = this.slotOf(action);
      if (action.kind === 'axis') {
        packed[slot] = stepped(finite(name, value, 1));
      } else if (action.kind === 'point') {
        packed.splice(slot, 2, ...finitePair(name, value).map(stepped));
      } else if (action.kind === 'vector') {
        packed.splice(slot, 2, ...withinUnitCircle(finitePair(name, value)));
      } else if (typeof value === 'boolean') {
        packed[slot] = Number(value);
      } else {
        throw new Error(`Action "${name}" needs true or false, not ${describe(value)}`);
      }
    }
    return packed;
  }

  advance(packed: PackedInput): void {
    this.previous = this.current;
    this.current = packed;
  }

  writeNamed(packed: PackedInput, prefix: string, named: Record<string, PackedInput>): void {
    for (const { name, from, to } of this.#spans) named[prefix + name] = packed.slice(from, to);
  }

  fromNamed(named: Readonly<Record<string, PackedInput>>, prefix: string): PackedInput {
    const packed: number[] = [];
    for (const { name, from, to } of this.#spans) {
      for (let slot = from; slot < to; slot++)
        packed.push(named[prefix + name]?.[slot - from] ?? 0);
    }
    return packed;
  }

  held(action: Action<'button'>): boolean {
    return this.current[this.slotOf(action)] === 1;
  }

  pressed(action: Action<'button'>): boolean {
    const slot = this.slotOf(action);
    return this.current[slot] > this.previous[slot];
  }

  released(action: Action<'button'>): boolean {
    const slot = this.slotOf(action);
    return this.current[slot] < this.previous[slot];
  }

  axis(action: Action<'axis'>): number {
    return this.current[this.slotOf(action)];
  }

  point(action: Action<'point'>): Vector {
    return this.#pair(action);
  }

  vector(action: Action<'vector'>): Vector {
    return this.#pair(action);
  }

  #pair(action: Action): Vector {
    const slot = this.slotOf(action);
    return { x: this.current[slot], y: this.current[slot + 1] };
  }

  slotOf(action: Action): number {
    const slot = this.#slots.get(action);
    if (slot === undefined) throw new Error('That action is not among this game\'s "actions"');
    return slot;
  }
}
