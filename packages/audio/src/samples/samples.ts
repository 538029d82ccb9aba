/** Samples per second, of every sound. */
export const SAMPLE_RATE = 48_000;

/** A stereo sound at 48,000 samples a second. Both channels are equally long. */
export interface Samples {
  readonly left: Float32Array<ArrayBuffer>;
  readonly right: Float32Array<ArrayBuffer>;
}

/** Work that yields often, so that it can be spread between frames. */
export type Job<T = void> = Generator<void, T, void>;

/** An effect or a track: the result of `synth`, `song` or `soundFile`. */
export interface SoundSource {
  /** Whether the end is made to join the start. */
  readonly isLoop: boolean;
  /** Computes the samples, a little at each step. */
  render?(): Job<Samples>;
  /** Fetches the samples, for a sound that isn't computed. */
  load?(): Promise<Samples>;
  /** A track's first bars as a loop of their own, to play until all of it is ready. */
  readonly opening?: SoundSource;
}

const CHUNK = 4096;

export function toFrames(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function silence(frames: number): Samples {
  return { left: new Float32Array(frames), right: new Float32Array(frames) };
}

/** Calls `work` for consecutive ranges that each take well under a millisecond. */
export function* inChunks(frames: number, work: (from: number, to: number) => void): Job {
  for (let from = 0; from < frames; from += CHUNK) {
    work(from, Math.min(frames, from + CHUNK));
    yield;
  }
}

/** Runs a job to its end at once. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

export function renderJob(source: SoundSource): Job<Samples> {
  if (!source.render) throw new Error('Only a synth or a song can be rendered, not a sound file');
  return source.render();
}

/** Computes a `synth` or a `song` at once, exactly as it will be played. Works in Node. */
export function renderSound(source: SoundSource): Samples {
  return finish(renderJob(source));
}
