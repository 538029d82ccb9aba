import { clamp } from '@playhead/core';
import { normaliseTrack } from '../samples/level';
import {
  finish,
  inChunks,
  type Job,
  renderJob,
  SAMPLE_RATE,
  type Samples,
  type SoundSource,
} from '../samples/samples';
import { Workshop } from '../worker/workshop';

/** The longest stretch of work between two chances for the browser to draw. */
const SLICE_MILLISECONDS = 4;
/** The same, while the player is waiting for a sound: half a frame at 60 Hz. */
const URGENT_SLICE_MILLISECONDS = 8;
const LONGEST_SLICE_MILLISECONDS = 32;

/** Copying a whole track at the moment that it starts would hold up a frame. */
function* intoBuffer(job: Job<Samples> | Samples): Job<AudioBuffer | undefined> {
  const { left, right } = 'next' in job ? yield* job : job;
  if (typeof AudioBuffer === 'undefined') return undefined;
  const { length } = left;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
  yield* inChunks(length, (from, to) => {
    buffer.copyToChannel(left.subarray(from, to), 0, from);
    buffer.copyToChannel(right.subarray(from, to), 1, from);
  });
  return buffer;
}

/** Prepares sounds in a worker, or failing that in short slices between frames, and keeps them. */
export class SampleBank {
  private readonly ready = new Map<SoundSource, AudioBuffer | undefined>();
  /** Short sounds from the worker. Each is copied into a buffer when it is first played, if ever. */
  private readonly delivered = new Map<SoundSource, Samples>();
  private readonly jobs = new Map<SoundSource, Job<AudioBuffer | undefined>>();
  /** Sounds that were asked for and weren't ready, most recent last. They go first. */
  private readonly awaited = new Set<SoundSource>();
  private readonly openings = new Set<SoundSource>();
  private readonly tracks = new Set<SoundSource>();
  private readonly workshop = new Workshop((source, samples) => this.receive(source, samples));
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;
  private isSparing = false;
  private restedFrom = performance.now();

  constructor(
    private readonly onError: (error: Error) => void,
    /** Hears that the worker has made a sound which was asked for too soon. */
    private readonly onAwaited: () => void,
  ) {}

  /** Starts preparing a track. One that comes from a file is brought to the common loudness. */
  addTrack(source: SoundSource): void {
    if (source.isLoop) this.tracks.add(source);
    this.add(source, normaliseTrack);
  }

  /** Starts preparing a sound. `finishFile` is further work on one that comes from a file. */
  add(source: SoundSource, finishFile?: (samples: Samples) => Job<Samples>): void {
    if (this.workshop.accept(source)) {
      // It costs the frames nothing, so every song can be ready to start.
      this.addOpening(source);
      queueMicrotask(() => this.instruct());
    } else if (source.render) {
      this.enqueue(source, source.render());
    }
    source.load?.().then(
      (samples) => this.enqueue(source, finishFile?.(samples) ?? samples),
      (error: Error) => {
        if (!this.isClosed) this.onError(error);
      },
    );
  }

  /** A sound, or else its opening. What isn't ready moves to the head of the queue. */
  get(source: SoundSource): AudioBuffer | undefined {
    const samples = this.delivered.get(source);
    if (samples) this.keep(source, finish(intoBuffer(samples)));
    if (!this.isUnderWay(source)) return this.ready.get(source);
    this.awaited.delete(source);
    this.awaited.add(source);
    this.addOpening(source);
    const opening = source.opening && this.get(source.opening);
    this.instruct();
    return opening;
  }

  /** While sparing, it puts off each song whose opening can stand in for it. */
  spare(isSparing: boolean): void {
    if (isSparing === this.isSparing) return;
    this.isSparing = isSparing;
    this.schedule();
    this.instruct();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.workshop.close();
    this.jobs.clear();
    this.ready.clear();
    this.delivered.clear();
  }

  private addOpening({ opening }: SoundSource): void {
    if (!opening || this.openings.has(opening)) return;
    this.openings.add(opening);
    this.add(opening);
  }

  private instruct(): void {
    const { pending } = this.workshop;
    if (pending.size > 0) this.workshop.order(this.inOrder(pending.keys()));
  }

  private receive(source: SoundSource, samples: Samples | undefined): void {
    if (!samples || this.tracks.has(source)) {
      this.enqueue(source, samples ?? renderJob(source));
      return;
    }
    this.delivered.set(source, samples);
    if (this.awaited.delete(source)) this.onAwaited();
  }

  private enqueue(source: SoundSource, job: Job<Samples> | Samples): void {
    if (this.isClosed) return;
    this.jobs.set(source, intoBuffer(job));
    this.schedule();
  }

  private isUnderWay(source: SoundSource): boolean {
    return this.jobs.has(source) || this.workshop.pending.has(source);
  }

  private isDue(source: SoundSource): boolean {
    return this.isUnderWay(source) && !(this.isSparing && source.opening);
  }

  /** Effects and openings are quick to make, and are missed until then, so whole tracks go last. */
  private inOrder(sources: Iterable<SoundSource>): SoundSource[] {
    return [...new Set([...[...this.awaited].reverse(), ...sources])]
      .filter((source) => this.isDue(source))
      .sort((a, b) => +this.tracks.has(a) - +this.tracks.has(b));
  }

  private schedule(): void {
    const hasWork = [...this.jobs.keys()].some((source) => this.isDue(source));
    if (hasWork) this.timer ??= setTimeout(() => this.work());
  }

  private work(): void {
    const deadline = performance.now() + this.sliceLength();
    for (const source of this.inOrder(this.jobs.keys())) {
      const job = this.jobs.get(source);
      while (job && this.isDue(source) && performance.now() < deadline) {
        const step = job.next();
        if (step.done) this.keep(source, step.value);
      }
    }
    this.restedFrom = performance.now();
    this.timer = undefined;
    this.schedule();
  }

  /** Slices come about once a frame, so where frames are long, urgent ones grow to keep their share. */
  private sliceLength(): number {
    const isUrgent = [...this.awaited].some(({ opening }) => !(opening && this.ready.has(opening)));
    if (!isUrgent) return SLICE_MILLISECONDS;
    const rest = performance.now() - this.restedFrom;
    return clamp(rest / 2, URGENT_SLICE_MILLISECONDS, LONGEST_SLICE_MILLISECONDS);
  }

  private keep(source: SoundSource, buffer: AudioBuffer | undefined): void {
    this.ready.set(source, buffer);
    this.jobs.delete(source);
    this.awaited.delete(source);
    this.delivered.delete(source);
    if (!source.opening) return;
    this.ready.delete(source.opening);
    this.delivered.delete(source.opening);
  }
}
