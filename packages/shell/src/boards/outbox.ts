import { type BoardClient, BoardError, type PostedRun } from '@playhead/net';
import { createStore, del, set, type UseStore, values } from 'idb-keyval';
import * as v from 'valibot';

export const MOST_WAITING = 20;
/** In seconds. The wait doubles after each failure. */
const FIRST_WAIT = 4;
const LONGEST_WAIT = 300;
/** In milliseconds. A browser's storage can hang, and the run must be sent all the same. */
const LONGEST_WRITE = 2000;

const schema = v.object({
  key: v.string(),
  name: v.string(),
  replay: v.string(),
  score: v.number(),
  options: v.record(v.string(), v.number()),
  players: v.optional(v.number()),
});

/** A run on its way to the server. */
export interface Posting {
  readonly run: v.InferOutput<typeof schema>;
  /** Whether it will outlast the page. */
  isKept: boolean;
  /** Why the last try failed. It is tried again if the error says that it can be. */
  error?: BoardError;
  posted?: PostedRun;
}

/** Keeps runs in IndexedDB until the server has taken or refused them, and sends them one by one. */
export class Outbox {
  readonly waiting: Posting[] = [];
  private readonly store: UseStore;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wait = FIRST_WAIT;
  private isSending = false;

  /** `onChange` hears each answer and each failure. */
  constructor(
    gameId: string,
    private readonly client: Pick<BoardClient, 'post'>,
    private readonly signal: AbortSignal,
    private readonly onChange: (posting: Posting) => void,
  ) {
    this.store = createStore(`playhead-outbox:${gameId}`, 'runs');
  }

  /** Takes up what earlier visits left unsent. Another tab may send the same run, which is safe. */
  async resume(): Promise<void> {
    for (const run of (await this.attempt(() => values(this.store))) ?? []) {
      const isNew = v.is(schema, run) && !this.waiting.some((each) => each.run.key === run.key);
      if (isNew) this.waiting.push({ run, isKept: true });
    }
    await this.send();
  }

  /** Stores a run before anything is sent, so that a reload at any moment loses nothing. */
  async add(posting: Posting): Promise<void> {
    const written = this.attempt(() =>
      set(posting.run.key, posting.run, this.store).then(() => true),
    );
    this.waiting.unshift(posting);
    posting.isKept = (await written) === true;
    await this.send();
  }

  async discard(posting: Posting): Promise<void> {
    if (this.waiting.includes(posting)) this.waiting.splice(this.waiting.indexOf(posting), 1);
    await this.attempt(() => del(posting.run.key, this.store));
  }

  /** Sends what is waiting now, without waiting for the next try. */
  async send(): Promise<void> {
    if (this.isSending) return;
    clearTimeout(this.timer);
    this.isSending = true;
    let failure: BoardError | undefined;
    while (!failure && this.waiting.length > 0 && !this.signal.aborted) {
      failure = await this.post(this.waiting[0]);
    }
    this.isSending = false;
    if (failure) this.tryLater(failure);
    else this.wait = FIRST_WAIT;
  }

  /** Gives the error, if the run must wait. */
  private async post(posting: Posting): Promise<BoardError | undefined> {
    try {
      posting.posted = await this.client.post(posting.run);
      posting.error = undefined;
    } catch (error) {
      posting.error =
        error instanceof BoardError ? error : new BoardError('unreachable', String(error));
      if (posting.error.canRetry) return posting.error;
    }
    const discarded = this.discard(posting);
    this.onChange(posting);
    await discarded;
    return undefined;
  }

  private tryLater(failure: BoardError): void {
    // A run that the server always fails on must not hold up the others.
    this.waiting.push(...this.waiting.splice(0, 1));
    for (const posting of this.waiting) {
      posting.error = failure;
      this.onChange(posting);
    }
    // Chance spreads the tries out, or every page would come back at the same moment.
    const seconds = Math.max(this.wait, Math.min(failure.retryAfter ?? 0, LONGEST_WAIT));
    this.timer = setTimeout(() => this.send(), 1000 * seconds * (1 + Math.random() / 2));
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT);
  }

  private async attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
    const late = new Promise<undefined>((done) => setTimeout(done, LONGEST_WRITE));
    try {
      return await Promise.race([action(), late]);
    } catch {
      return undefined;
    }
  }
}
