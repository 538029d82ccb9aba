/** A kind of event, whose payload is a `T`. */
export interface EventType<T = unknown> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly payload?: T;
}

/** Defines a kind of event. A payload is plain data. */
export function defineEvent<T extends object = Record<never, never>>(name: string): EventType<T> {
  return { name };
}

/** Says whether to keep an event. */
export type EventFilter = (type: EventType, payload: unknown) => boolean;

interface Queue {
  payloads: readonly unknown[];
  /** Makes the payloads when someone first asks. */
  pending?: () => readonly unknown[];
  /** No reader holds `payloads`, so it can grow in place. */
  isUnread: boolean;
}

const NONE: readonly never[] = Object.freeze([]);

/** The events of the current tick. */
export class Events {
  readonly #queues = new Map<EventType, Queue>();
  readonly #queueList: Queue[] = [];

  emit<T>(type: EventType<T>, payload: T): void {
    const queue = this.#queueOf(type);
    if (queue.isUnread) {
      (queue.payloads as unknown[]).push(payload);
    } else {
      queue.payloads = [...queue.payloads, payload];
      queue.isUnread = true;
    }
  }

  emitLazily<T>(type: EventType<T>, payloads: () => readonly T[]): void {
    this.#queueOf(type).pending = payloads;
  }

  read<T>(type: EventType<T>): readonly T[] {
    const queue = this.#queueOf(type);
    queue.isUnread = false;
    return queue.payloads as readonly T[];
  }

  types(): EventType[] {
    return [...this.#queues].flatMap(([type, queue]) =>
      queue.pending || queue.payloads.length > 0 ? [type] : [],
    );
  }

  filter(keep: EventFilter): void {
    for (const type of this.types()) {
      this.#queueOf(type).payloads = this.read(type).filter((payload) => keep(type, payload));
    }
  }

  clear(): void {
    for (const queue of this.#queueList) {
      queue.payloads = NONE;
      queue.pending = undefined;
      queue.isUnread = false;
    }
  }

  #queueOf(type: EventType): Queue {
    let queue = this.#queues.get(type);
    if (!queue) {
      queue = { payloads: NONE, pending: undefined, isUnread: false };
      this.#queues.set(type, queue);
      this.#queueList.push(queue);
    }
    if (queue.pending) {
      queue.payloads = queue.payloads.concat(queue.pending());
      queue.pending = undefined;
    }
    return queue;
  }
}
