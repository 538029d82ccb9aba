import type { PackedInput } from '../../kernel/input/input-state';

interface Link<T> {
  readonly value: T;
  readonly previous: Link<T> | undefined;
}

export function oldestFirst<T>(newest: Link<T> | undefined): T[] {
  const values: T[] = [];
  for (let link = newest; link; link = link.previous) values.push(link.value);
  return values.reverse();
}

/** The input from the tick after `start` until the next change. */
interface Change {
  readonly start: number;
  readonly packed: PackedInput;
}

/** The inputs and checkpoints so far. It never changes, so a snapshot keeps one at no cost. */
export interface Recording {
  readonly ticks: number;
  readonly inputs?: Link<Change>;
  readonly hashes?: Link<string>;
}

export function withInput(
  { ticks, inputs: previous, hashes }: Recording,
  packed: PackedInput,
): Recording {
  const isSame = previous?.value.packed.every((value, slot) => value === packed[slot]);
  const inputs = isSame ? previous : { value: { start: ticks, packed }, previous };
  return { ticks: ticks + 1, inputs, hashes };
}

export function withCheckpoint({ ticks, inputs, hashes }: Recording, value: string): Recording {
  return { ticks, inputs, hashes: { value, previous: hashes } };
}
