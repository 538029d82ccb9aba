import type { Frame } from '../input/input-state';

interface Link<T> {
  readonly value: T;
  readonly previous: Link<T> | undefined;
}

function oldestFirst<T>(newest: Link<T> | undefined): T[] {
  const values: T[] = [];
  for (let link = newest; link; link = link.previous) values.push(link.value);
  return values.reverse();
}

/** The input from the tick after `start` until the next change. */
export interface Change {
  readonly start: number;
  readonly frame: Frame;
}

/** The inputs and checkpoints so far. It never changes, so a snapshot keeps one at no cost. */
export class Recording {
  static readonly EMPTY = new Recording(0, undefined, undefined);

  private constructor(
    readonly ticks: number,
    private readonly lastChange: Link<Change> | undefined,
    private readonly lastHash: Link<string> | undefined,
  ) {}

  withFrame(frame: Frame): Recording {
    const previous = this.lastChange;
    const isSame = previous?.value.frame.every((value, slot) => value === frame[slot]);
    const change = isSame ? previous : { value: { start: this.ticks, frame }, previous };
    return new Recording(this.ticks + 1, change, this.lastHash);
  }

  withCheckpoint(hash: string): Recording {
    return new Recording(this.ticks, this.lastChange, { value: hash, previous: this.lastHash });
  }

  changes(): Change[] {
    return oldestFirst(this.lastChange);
  }

  hashes(): string[] {
    return oldestFirst(this.lastHash);
  }
}
