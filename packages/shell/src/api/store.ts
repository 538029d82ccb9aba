import type { DataSchema } from '@playhead/core';

/** Describes a small value of the game's own that outlasts a run, such as what has been unlocked. */
export interface StoreOptions<T> {
  /** Tells it from the game's other stores. */
  readonly name: string;
  /** Checks what is read back: any Standard Schema. A value that fails is kept aside, untouched. */
  readonly schema: DataSchema<T>;
  /** The value until one has been stored. */
  readonly initial: NoInfer<T>;
}

/** A value that the browser keeps for the game, as JSON. Where it can't, memory serves. */
export interface Store<T> {
  /** The value now, with whatever other tabs have written. */
  read(): T;
  /** Stores what `change` makes of the value as it is now, so that another tab's changes are kept. */
  update(change: (value: T) => T): void;
}
