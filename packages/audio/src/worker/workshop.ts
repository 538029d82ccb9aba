import type { Samples, SoundSource } from '../samples/samples';
import { type Delivery, type Order, type Recipe, recipeOf } from './recipe';

function startWorker(): Worker {
  // Bundlers look for this very form, and so does the plugin that makes the single file.
  return new Worker(new URL('./sound-worker.js', import.meta.url), { type: 'module' });
}

/** Has sounds made in a worker, away from the thread that draws. */
export class Workshop {
  /** The sounds that have yet to come back, and the numbers that the worker knows them by. */
  readonly pending = new Map<SoundSource, number>();
  private readonly unsent: [number, Recipe][] = [];
  private worker: Worker | undefined;
  private isClosed = typeof Worker === 'undefined';
  private nextId = 0;
  private lastQueue = '';

  /** `onDone` gets no samples for a sound that it must make itself, as the worker has failed. */
  constructor(private readonly onDone: (source: SoundSource, samples?: Samples) => void) {}

  /** Takes a sound on, if it can. Work starts at the next `order`. */
  accept(source: SoundSource): boolean {
    if (this.pending.has(source)) return true;
    const recipe = !this.isClosed && recipeOf(source);
    if (!recipe) return false;
    this.pending.set(source, this.nextId);
    this.unsent.push([this.nextId++, recipe]);
    return true;
  }

  /** Says which sounds to make now, first to last. The others wait. */
  order(sources: readonly SoundSource[]): void {
    const queue = sources.flatMap((source) => this.pending.get(source) ?? []);
    if (this.pending.size === 0 || `${queue}` === this.lastQueue) return;
    this.lastQueue = `${queue}`;
    try {
      this.worker ??= this.start();
      this.worker.postMessage({ recipes: this.unsent.splice(0), queue } satisfies Order);
    } catch {
      // A page from file:// or from another origin than its scripts may start no worker.
      this.giveUp();
    }
  }

  close(): void {
    this.isClosed = true;
    this.pending.clear();
    this.stop();
  }

  private start(): Worker {
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<Delivery>): void => this.receive(data);
    worker.onerror = (event): void => {
      event.preventDefault();
      this.giveUp();
    };
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private receive(delivery: Delivery): void {
    const made = new Map(delivery);
    for (const [source, id] of this.pending) {
      if (!made.has(id)) continue;
      this.pending.delete(source);
      this.onDone(source, made.get(id));
    }
    if (this.pending.size === 0) this.stop();
  }

  private giveUp(): void {
    const sources = [...this.pending.keys()];
    this.close();
    for (const source of sources) this.onDone(source);
  }
}
