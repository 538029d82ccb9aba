import { inChunks, type Job, SAMPLE_RATE, type Samples, toFrames } from '../samples/samples';

/** An effect that hears a mono signal and adds its answer to a stereo one. */
export interface Space {
  /** How long it takes to die away. */
  readonly tailSeconds: number;
  /** Hears `send` over a range, and adds to `out` at the given level. */
  process(send: Float32Array, out: Samples, from: number, to: number, level: number): void;
}

/** Repeats that bounce from left to right, each duller than the last. */
export function createEcho(seconds: number, feedback: number): Space {
  const length = Math.max(1, toFrames(seconds));
  const leftLine = new Float32Array(length);
  const rightLine = new Float32Array(length);
  const state = { position: 0, dulled: 0 };
  return {
    tailSeconds: seconds * (1 + Math.log(0.001) / Math.log(Math.max(feedback, 0.001))),
    process(send, { left, right }, from, to, level): void {
      let { position, dulled } = state;
      for (let i = from; i < to; i++) {
        const first = leftLine[position];
        const second = rightLine[position];
        dulled += 0.4 * (send[i] + second * feedback + 1e-12 - dulled);
        leftLine[position] = dulled;
        rightLine[position] = first * feedback;
        left[i] += (first + 0.3 * second) * level;
        right[i] += (second + 0.3 * first) * level;
        if (++position === length) position = 0;
      }
      Object.assign(state, { position, dulled });
    },
  };
}

/** Lengths in samples, all prime, so that the reflections never line up. */
const DELAYS = [1087, 1381, 1733, 2089, 2459, 2861, 3299, 3779];
const LINE = 4096;

/** A hall: eight delay lines that feed each other through a Householder reflection. */
export function createReverb(seconds: number): Space {
  const lines = new Float32Array(DELAYS.length * LINE);
  const dulled = new Float64Array(DELAYS.length);
  const losses = Float64Array.from(DELAYS, (delay) => 0.001 ** (delay / SAMPLE_RATE / seconds));
  const state = { position: 0, rumble: 0 };
  return {
    tailSeconds: seconds,
    process(send, { left, right }, from, to, level): void {
      let { position, rumble } = state;
      for (let i = from; i < to; i++) {
        let even = 0;
        let odd = 0;
        for (let line = 0; line < 8; line++) {
          const heard = lines[line * LINE + ((position - DELAYS[line]) & (LINE - 1))];
          dulled[line] += 0.6 * (heard * losses[line] - dulled[line]);
          if (line & 1) odd += dulled[line];
          else even += dulled[line];
        }
        // Bass in a hall is mud, so it is left out.
        rumble += 0.02 * (send[i] + 1e-12 - rumble);
        const input = 0.3 * (send[i] - rumble) + 1e-12;
        const reflected = (even + odd) / 4;
        for (let line = 0; line < 8; line++) {
          const fed = dulled[(line + 1) & 7] - reflected;
          lines[line * LINE + position] = fed + (line & 2 ? input : -input);
        }
        left[i] += even * level;
        right[i] += odd * level;
        position = (position + 1) & (LINE - 1);
      }
      Object.assign(state, { position, rumble });
    },
  };
}

/** Adds a space's answer to `out`. In a loop, the start rings with what the end left behind. */
export function* addSpace(
  space: Space,
  send: Float32Array,
  out: Samples,
  { level, isLoop }: { level: number; isLoop: boolean },
): Job {
  const { length } = send;
  for (let ahead = isLoop ? toFrames(space.tailSeconds) : 0; ahead > 0; ) {
    const frames = ahead % length || length;
    const start = length - frames;
    yield* inChunks(frames, (from, to) => space.process(send, out, start + from, start + to, 0));
    ahead -= frames;
  }
  yield* inChunks(length, (from, to) => space.process(send, out, from, to, level));
}
