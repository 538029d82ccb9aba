import type { RunScore } from '@playhead/core';
import { BoardError } from '@playhead/net';
import { type Caps, type Check, Checker } from './checker';

/** One address may take only half of the queue. */
const MOST_WAITING = 64;
const MOST_WAITING_EACH = 32;
/** In milliseconds. */
const LONGEST_WAIT = 50_000;

/** Gives a waiting run its checker, or turns it away. */
type Turn = (checker: Checker | undefined) => void;

/** Shares a few checkers, each started when it is first needed, among the addresses that post runs. */
export class Pool {
  readonly #checkers = new Set<Checker>();
  readonly #idle: Checker[] = [];
  /** Each address's waiting runs. The address that is next comes first. */
  readonly #queues = new Map<string, Set<Turn>>();
  #isClosed = false;

  constructor(
    private readonly size: number,
    private readonly caps: Caps,
  ) {}

  get waiting(): number {
    return [...this.#queues.values()].reduce((sum, { size }) => sum + size, 0);
  }

  async check(check: Check, address: string): Promise<RunScore> {
    const checker = this.#isClosed ? undefined : (this.#free() ?? (await this.#wait(address)));
    if (!checker) throw new BoardError('busy', 'The server has too many runs to check just now');
    try {
      return await checker.check(check);
    } finally {
      this.#idle.push(checker);
      this.#callNext();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const queue of this.#queues.values()) for (const turn of queue) turn(undefined);
    await Promise.all([...this.#checkers].map((checker) => checker.stop()));
  }

  #free(): Checker | undefined {
    for (let checker = this.#idle.pop(); checker; checker = this.#idle.pop()) {
      if (checker.isAlive) return checker;
      this.#checkers.delete(checker);
    }
    if (this.#checkers.size >= this.size) return undefined;
    const started = new Checker(this.caps);
    this.#checkers.add(started);
    return started;
  }

  async #wait(address: string): Promise<Checker | undefined> {
    const queue = this.#queues.get(address) ?? new Set();
    if (queue.size >= MOST_WAITING_EACH || this.waiting >= MOST_WAITING) return undefined;
    return new Promise((resolve) => {
      const turn: Turn = (checker) => {
        clearTimeout(timer);
        queue.delete(turn);
        if (queue.size === 0) this.#queues.delete(address);
        resolve(checker);
      };
      const timer = setTimeout(() => turn(undefined), LONGEST_WAIT);
      this.#queues.set(address, queue.add(turn));
    });
  }

  #callNext(): void {
    const [next] = this.#queues;
    if (!next) return;
    const [address, queue] = next;
    this.#queues.delete(address);
    this.#queues.set(address, queue);
    const [turn] = queue;
    turn(this.#free());
  }
}
