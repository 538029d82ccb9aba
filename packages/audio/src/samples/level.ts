import { inChunks, type Job, type Samples } from './samples';

/** The loudness of every track, in LUFS. It leaves room for effects on top. */
const TRACK_LOUDNESS = -20;
const KNEE = 0.7;
const CEILING = 0.97;

/** Leaves quiet samples alone, and bends loud ones so that none reaches full scale. */
export function softLimit(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  if (over <= 0) return sample;
  return Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

export function* amplify({ left, right }: Samples, gain: number): Job {
  yield* inChunks(left.length, (from, to) => {
    for (let i = from; i < to; i++) {
      left[i] = softLimit(left[i] * gain);
      right[i] = softLimit(right[i] * gain);
    }
  });
}

export function* peakOf({ left, right }: Samples): Job<number> {
  let peak = 0;
  yield* inChunks(left.length, (from, to) => {
    let most = peak;
    for (let i = from; i < to; i++) most = Math.max(most, Math.abs(left[i]), Math.abs(right[i]));
    peak = most;
  });
  return peak;
}

/** Sums squares behind the two K-weighting filters of ITU-R BS.1770, as given for 48 kHz. */
function weightedEnergy(data: Float32Array, from: number, to: number, state: Float64Array): number {
  // Taken through the array's iterator, these would stay boxed, and the loop would make garbage.
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  let energy = 0;
  for (let i = from; i < to; i++) {
    // The offset, which the high-pass removes, keeps silence from decaying into slow denormals.
    const x = data[i] + 1e-9;
    const shelved = 1.53512485958697 * x + a;
    a = -2.69169618940638 * x + 1.69065929318241 * shelved + b;
    b = 1.19839281085285 * x - 0.73248077421585 * shelved;
    const y = shelved + c;
    c = -2 * shelved + 1.99004745483398 * y + d;
    d = shelved - 0.99007225036621 * y;
    energy += y * y;
  }
  state.set([a, b, c, d]);
  return energy;
}

/** Loudness in LUFS over the whole sound, pauses included. */
export function* loudnessOf({ left, right }: Samples): Job<number> {
  let energy = 0;
  for (const channel of [left, right]) {
    const state = new Float64Array(4);
    yield* inChunks(channel.length, (from, to) => {
      energy += weightedEnergy(channel, from, to, state);
    });
  }
  return -0.691 + 10 * Math.log10(energy / left.length);
}

/** Brings a track to the loudness that all tracks share. Silence stays silence. */
export function* normaliseTrack(samples: Samples): Job<Samples> {
  const loudness = yield* loudnessOf(samples);
  if (loudness > -90) yield* amplify(samples, 10 ** ((TRACK_LOUDNESS - loudness) / 20));
  return samples;
}
