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
const MASK = LINE - 1;

/** A hall: eight delay lines that feed each other through a Householder reflection. */
export function createReverb(seconds: number): Space {
  const lines = new Float32Array(DELAYS.length * LINE);
  const losses = Float64Array.from(DELAYS, (delay) => 0.001 ** (delay / SAMPLE_RATE / seconds));
  /** Each line's last output, dulled; then the bass of the input. */
  const memory = new Float64Array(DELAYS.length + 1);
  let position = 0;
  return {
    tailSeconds: seconds,
    // The lines are written out one by one: in loops, they take three times as long.
    process(send, { left, right }, from, to, level): void {
      let a = memory[0];
      let b = memory[1];
      let c = memory[2];
      let d = memory[3];
      let e = memory[4];
      let f = memory[5];
      let g = memory[6];
      let h = memory[7];
      let rumble = memory[8];
      let at = position;
      for (let i = from; i < to; i++, at = (at + 1) & MASK) {
        a += 0.6 * (lines[(at - DELAYS[0]) & MASK] * losses[0] - a);
        b += 0.6 * (lines[LINE + ((at - DELAYS[1]) & MASK)] * losses[1] - b);
        c += 0.6 * (lines[2 * LINE + ((at - DELAYS[2]) & MASK)] * losses[2] - c);
        d += 0.6 * (lines[3 * LINE + ((at - DELAYS[3]) & MASK)] * losses[3] - d);
        e += 0.6 * (lines[4 * LINE + ((at - DELAYS[4]) & MASK)] * losses[4] - e);
        f += 0.6 * (lines[5 * LINE + ((at - DELAYS[5]) & MASK)] * losses[5] - f);
        g += 0.6 * (lines[6 * LINE + ((at - DELAYS[6]) & MASK)] * losses[6] - g);
        h += 0.6 * (lines[7 * LINE + ((at - DELAYS[7]) & MASK)] * losses[7] - h);
        const even = a + c + e + g;
        const odd = b + d + f + h;
        // Bass in a hall is mud, so it is left out.
        rumble += 0.02 * (send[i] + 1e-12 - rumble);
        const input = 0.3 * (send[i] - rumble) + 1e-12;
        const reflected = (even + odd) / 4;
        lines[at] = b - reflected - input;
        lines[LINE + at] = c - reflected - input;
        lines[2 * LINE + at] = d - reflected + input;
        lines[3 * LINE + at] = e - reflected + input;
        lines[4 * LINE + at] = f - reflected - input;
        lines[5 * LINE + at] = g - reflected - input;
        lines[6 * LINE + at] = h - reflected + input;
        lines[7 * LINE + at] = a - reflected + input;
        left[i] += even * level;
        right[i] += odd * level;
      }
      memory.set([a, b, c, d, e, f, g, h, rumble]);
      position = at;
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
