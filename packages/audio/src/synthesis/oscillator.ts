import { TAU } from '@playhead/core';
import { SAMPLE_RATE } from '../samples/samples';
import type { Timbre } from './timbre';

/** Rounds off a jump in a wave (a polynomial band-limited step), which would otherwise alias. */
function roundedJump(phase: number, step: number): number {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  return phase > 1 - step ? (1 + (phase - 1) / step) * (1 + (phase - 1) / step) : 0;
}

/** The same for a corner. */
function roundedCorner(phase: number, step: number): number {
  const distance = Math.min(phase, 1 - phase);
  if (distance >= step) return 0;
  const nearness = 1 - distance / step;
  return (nearness * nearness * nearness * step) / 6;
}

function wrap(phase: number): number {
  return phase - Math.floor(phase);
}

/** A source of one raw wave. */
export class Oscillator {
  private modulatorPhase = 0;
  private held = 0;
  private noiseState: number;
  private readonly string: Float32Array;
  private position = 0;

  constructor(
    private readonly timbre: Timbre,
    hertz: number,
    private phase: number,
    seed: number,
  ) {
    this.noiseState = Math.imul(seed + 1, 0x9e3779b1) | 1;
    this.string = new Float32Array(timbre.wave === 'pluck' ? 4096 : 0);
    if (timbre.wave === 'pluck') this.pluck(hertz);
  }

  /** Adds samples to `out`. `step` is cycles per sample; `fmDepth` is in radians. */
  add(out: Float32Array, from: number, to: number, step: number, fmDepth: number): void {
    const { wave, duty = 0.5, fm } = this.timbre;
    // A loop for each wave is several times faster than one loop that chooses for each sample.
    if (wave === 'saw') this.addSaw(out, from, to, step);
    else if (wave === 'square') this.addSquare(out, from, to, step, duty);
    else if (wave === 'triangle') this.addTriangle(out, from, to, step);
    else if (wave === 'sine') this.addSine(out, from, to, step, fm?.ratio ?? 0, fmDepth);
    else if (wave === 'chipNoise') this.addChipNoise(out, from, to, step);
    else if (wave === 'noise') for (let i = from; i < to; i++) out[i] += this.noise();
    else for (let i = from; i < to; i++) out[i] += this.vibrate(step);
  }

  /** The phase of this sample. It moves on to the next. */
  private turn(step: number): number {
    const { phase } = this;
    this.phase = phase + step >= 1 ? phase + step - 1 : phase + step;
    return phase;
  }

  private addSaw(out: Float32Array, from: number, to: number, step: number): void {
    for (let i = from; i < to; i++) {
      const phase = this.turn(step);
      out[i] += 2 * phase - 1 - roundedJump(phase, step);
    }
  }

  private addSquare(out: Float32Array, from: number, to: number, step: number, duty: number): void {
    for (let i = from; i < to; i++) {
      const phase = this.turn(step);
      const edges = roundedJump(phase, step) - roundedJump(wrap(phase - duty), step);
      out[i] += (phase < duty ? 2 : 0) - 2 * duty + edges;
    }
  }

  private addTriangle(out: Float32Array, from: number, to: number, step: number): void {
    for (let i = from; i < to; i++) {
      const phase = this.turn(step);
      const corners = roundedCorner(phase, step) - roundedCorner(wrap(phase + 0.5), step);
      out[i] += 1 - 4 * Math.abs(phase - 0.5) + 8 * corners;
    }
  }

  private addSine(
    out: Float32Array,
    from: number,
    to: number,
    step: number,
    fmRatio: number,
    fmDepth: number,
  ): void {
    for (let i = from; i < to; i++) {
      this.modulatorPhase += step * fmRatio;
      const bend = fmDepth === 0 ? 0 : fmDepth * Math.sin(TAU * this.modulatorPhase);
      out[i] += Math.sin(TAU * this.turn(step) + bend);
    }
  }

  private addChipNoise(out: Float32Array, from: number, to: number, step: number): void {
    for (let i = from; i < to; i++) {
      if (wrap(this.turn(step) * 8) < step * 8) this.held = Math.sign(this.noise());
      out[i] += this.held;
    }
  }

  /** Xorshift: a sound must come out the same each time, and this runs for every sample. */
  private noise(): number {
    let state = this.noiseState;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.noiseState = state;
    return state / 2 ** 31;
  }

  /** Lays the string's last cycle: pulled aside near one end, with a little scrape. */
  private pluck(hertz: number): void {
    const { string } = this;
    const period = Math.min(string.length, Math.ceil(SAMPLE_RATE / hertz));
    let scrape = 0;
    for (let i = 0; i < period; i++) {
      scrape += 0.4 * (this.noise() - scrape);
      const along = i / period;
      const shape = Math.min(along / 0.15, (1 - along) / 0.85);
      string[string.length - period + i] = shape * (1 + scrape);
    }
    const cycle = string.subarray(-period);
    const mean = cycle.reduce((sum, sample) => sum + sample, 0) / period;
    for (let i = 0; i < period; i++) cycle[i] -= mean;
  }

  /** Karplus-Strong: each cycle is the one before, smoothed. */
  private vibrate(step: number): number {
    const { string } = this;
    const mask = string.length - 1;
    const back = this.position - Math.min(mask - 2, 1 / step - 0.5);
    const whole = Math.floor(back);
    const part = back - whole;
    const before = string[(whole - 1) & mask] * (1 - part);
    const sample = 0.499 * (before + string[whole & mask] + string[(whole + 1) & mask] * part);
    string[this.position++ & mask] = sample;
    return sample;
  }
}
