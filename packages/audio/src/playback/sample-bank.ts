import type { Job, Samples, SoundSource } from '../samples/samples';

/** The longest stretch of work between two chances for the browser to draw. */
const SLICE_MILLISECONDS = 4;
/** The same, while the player is waiting for a sound: half a frame at 60 Hz. */
const URGENT_SLICE_MILLISECONDS = 8;

/** Prepares sounds in short slices between frames, and keeps them. */
export class SampleBank {
  private readonly ready = new Map<SoundSource, Samples>();
  private readonly jobs = new Map<SoundSource, Job<Samples>>();
  /** Sounds that were asked for and weren't ready, most recent last. They go first. */
  private readonly awaited = new Set<SoundSource>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(private readonly onError: (error: Error) => void) {}

  /** Starts preparing a sound. `finishFile` is further work on one that comes from a file. */
  add(source: SoundSource, finishFile?: (samples: Samples) => Job<Samples>): void {
    if (source.render) this.enqueue(source, source.render());
    source.load?.().then(
      (samples) => {
        if (finishFile) this.enqueue(source, finishFile(samples));
        else if (!this.isClosed) this.ready.set(source, samples);
      },
      (error: Error) => {
        if (!this.isClosed) this.onError(error);
      },
    );
  }

  /** A sound's samples. If they aren't ready, it moves to the head of the queue. */
  get(source: SoundSource): Samples | undefined {
    this.awaited.delete(source);
    if (this.jobs.has(source)) this.awaited.add(source);
    return this.ready.get(source);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.jobs.clear();
    this.ready.clear();
  }

  private enqueue(source: SoundSource, job: Job<Samples>): void {
    if (this.isClosed) return;
    this.jobs.set(source, job);
    this.timer ??= setTimeout(() => this.work());
  }

  private work(): void {
    const slice = this.awaited.size > 0 ? URGENT_SLICE_MILLISECONDS : SLICE_MILLISECONDS;
    const deadline = performance.now() + slice;
    // Effects are quick to make, and one that isn't ready is missed, so they go before any track.
    const queue = [...[...this.awaited].reverse(), ...this.jobs.keys()];
    for (const source of queue.sort((a, b) => Number(a.isLoop) - Number(b.isLoop))) {
      const job = this.jobs.get(source);
      while (job && this.jobs.has(source) && performance.now() < deadline) {
        const step = job.next();
        if (!step.done) continue;
        this.ready.set(source, step.value);
        this.jobs.delete(source);
        this.awaited.delete(source);
      }
    }
    this.timer = this.jobs.size > 0 ? setTimeout(() => this.work()) : undefined;
  }
}
