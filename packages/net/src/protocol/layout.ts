import { type Actions, clamp, type Input, type Vector } from '@playhead/core';

/** One player's input as whole numbers: 1 if they are away, and then each action's. Never changed. */
export type Values = readonly number[];

type Kind = Actions[string]['kind'];

/** The sim rounds to hundredths, so these lose nothing. */
const STEPS = 100;
const LARGEST: Readonly<Record<Kind, number>> = { button: 1, axis: 1, vector: 1, point: 1e12 };

const isPair = (kind: Kind): boolean => kind === 'point' || kind === 'vector';

function numbersOf(name: string, kind: Kind, value: unknown): number[] {
  if (kind === 'button') {
    if (typeof value !== 'boolean') throw new Error(`Action "${name}" needs true or false`);
    return [Number(value)];
  }
  const numbers = isPair(kind) ? [(value as Vector)?.x, (value as Vector)?.y] : [value as number];
  if (!numbers.every(Number.isFinite)) throw new Error(`Action "${name}" needs finite numbers`);
  const scale = kind === 'vector' ? 1 / Math.max(1, Math.hypot(...numbers)) : 1;
  const largest = LARGEST[kind];
  // Adding 0 turns -0 into 0.
  return numbers.map((number) => Math.round(clamp(number * scale, -largest, largest) * STEPS) + 0);
}

/** Where each of a game's actions lies among a player's {@link Values}. */
export class Layout {
  readonly rest: Values;
  /** By slot. The first, which says that the player is away, behaves as a button. */
  readonly #kinds: Kind[] = ['button'];
  readonly #momentary = new Set<number>();
  readonly #actions = new Map<string, { readonly kind: Kind; readonly slot: number }>();

  constructor(actions: Actions) {
    for (const [name, { kind, isMomentary }] of Object.entries(actions)) {
      if (isMomentary) this.#momentary.add(this.#kinds.length);
      this.#actions.set(name, { kind, slot: this.#kinds.length });
      this.#kinds.push(...(isPair(kind) ? [kind, kind] : [kind]));
    }
    this.rest = this.#kinds.map(() => 0);
  }

  /** A point that the input leaves out stays where it was `before`. A bad input throws. */
  pack(input: Input, before: Values): Values {
    const values = this.#released(before);
    for (const [name, value] of Object.entries(input)) {
      const action = this.#actions.get(name);
      if (!action) throw new Error(`The game has no action "${name}"`);
      if (value === undefined) continue;
      const numbers = numbersOf(name, action.kind, value);
      values.splice(action.slot, numbers.length, ...numbers);
    }
    return values;
  }

  unpack(values: Values): Input {
    const input: Record<string, Input[string]> = {};
    for (const [name, { kind, slot }] of this.#actions) {
      const first = values[slot] / STEPS;
      if (isPair(kind)) input[name] = { x: first, y: values[slot + 1] / STEPS };
      else input[name] = kind === 'button' ? first > 0 : first;
    }
    return input;
  }

  /** The values of a player who has gone away. */
  away(before: Values): Values {
    return this.#released(before).with(0, 1);
  }

  /** The values of a player who has sent nothing new: the very same, unless a momentary one is set. */
  heldOn(before: Values): Values {
    let values = before;
    for (const slot of this.#momentary) if (values[slot] !== 0) values = values.with(slot, 0);
    return values;
  }

  /** Whether each change of a slot matters, however soon the next follows. */
  isPressed(slot: number): boolean {
    return this.#kinds[slot] === 'button' || this.#momentary.has(slot);
  }

  /** Whether `pack` could have made them. */
  allows(values: Values): boolean {
    const fits = (kind: Kind, slot: number): boolean =>
      kind === 'button'
        ? values[slot] === 0 || values[slot] === 1
        : Number.isInteger(values[slot]) && Math.abs(values[slot]) <= LARGEST[kind] * STEPS;
    return values.length === this.#kinds.length && values[0] === 0 && this.#kinds.every(fits);
  }

  #released(before: Values): number[] {
    return before.map((value, slot) => (this.#kinds[slot] === 'point' ? value : 0));
  }
}

export function isAway(values: Values): boolean {
  return values[0] === 1;
}

export function isSame(a: Values, b: Values): boolean {
  return a === b || a.every((value, slot) => value === b[slot]);
}
