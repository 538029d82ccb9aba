import * as v from 'valibot';

/** What can go wrong, by its key in the string table. */
export type StorageFault = `storage.${'unavailable' | 'unreadable' | 'newer'}`;

/** The part of `localStorage` that is used. Even getting hold of it can throw. */
type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

/** Where a game's values are kept, and who hears when they can't be. */
export interface StorageHost {
  readonly gameId: string;
  readonly open: OpenStorage;
  readonly warn: (fault: StorageFault, name: string) => void;
}

/** One kind of stored value. */
export interface Format<T> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly empty: T;
}

const envelope = v.object({ format: v.number(), data: v.unknown() });

/**
 * A value in storage. One that can't be read, or is from a newer format, stays where it is, and
 * the next free key (`name:2`, `name:3`...) is used in its place. If storage fails, memory serves.
 */
export class StoredValue<T> {
  private latest: T;
  private isInMemory = false;

  constructor(
    private readonly host: StorageHost,
    private readonly format: Format<T>,
  ) {
    this.latest = format.empty;
  }

  /** The value now, with whatever other tabs have written. */
  read(): T {
    this.attempt(() => this.load());
    return this.latest;
  }

  /** Changes the value as it is now, so that another tab's changes are kept too. */
  update(change: (value: T) => T): void {
    const key = this.attempt(() => this.load());
    this.latest = change(this.latest);
    if (key === undefined) return;
    const text = JSON.stringify({ format: this.format.version, data: this.latest });
    this.attempt(() => this.host.open().setItem(key, text));
  }

  private attempt<R>(action: () => R): R | undefined {
    if (this.isInMemory) return undefined;
    try {
      return action();
    } catch {
      this.isInMemory = true;
      this.host.warn('storage.unavailable', '');
      return undefined;
    }
  }

  /** Refreshes `latest`, and gives the key that may be written. */
  private load(): string {
    const { name, empty } = this.format;
    const storage = this.host.open();
    let fault: StorageFault | undefined;
    for (let slot = 1; ; slot++) {
      const key = `playhead:${this.host.gameId}:${name}${slot > 1 ? `:${slot}` : ''}`;
      const text = storage.getItem(key);
      if (text === null) {
        if (fault) this.host.warn(fault, name);
        this.latest = empty;
        return key;
      }
      fault = this.accept(text);
      if (!fault) return key;
    }
  }

  /** Takes the text as the latest value, or says why not. */
  private accept(text: string): StorageFault | undefined {
    try {
      const { format, data } = v.parse(envelope, JSON.parse(text));
      if (format > this.format.version) return 'storage.newer';
      this.latest = v.parse(this.format.schema, data);
      return undefined;
    } catch {
      return 'storage.unreadable';
    }
  }
}
