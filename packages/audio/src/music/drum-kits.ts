import type { SoundSource } from '../samples/samples';
import { synth } from '../synthesis/synth';
import type { DrumKit, PartMix } from './instrument';

/** How loud a kit is, and how much of it goes to the song's effects. */
export type KitOptions = PartMix & Pick<DrumKit, 'volume'>;

function cymbal(seconds: number, cutoff: number, volume: number, pan: number): SoundSource {
  return synth({
    wave: 'noise',
    seconds,
    volume,
    pan,
    attack: 0.001,
    filter: { type: 'bandpass', cutoff },
  });
}

function tom(pitch: number, pan: number): SoundSource {
  return synth({
    wave: 'sine',
    pitch,
    pan,
    seconds: 0.35,
    volume: 0.55,
    bend: { semitones: 9, seconds: 0.2 },
  });
}

/**
 * A drum machine: `k` kick, `s` snare, `c` clap, `r` rim, `h` hi-hat, `o` open hi-hat, `z` shaker,
 * `x` crash, and `t`, `m`, `l` for the top, middle and low toms.
 */
export function drumKit(options: KitOptions = {}): DrumKit {
  const clap = {
    wave: 'noise',
    volume: 0.45,
    attack: 0.001,
    filter: { type: 'bandpass', cutoff: 1300, resonance: 0.4 },
  } as const;
  const drums = {
    k: synth([
      {
        wave: 'sine',
        pitch: 50,
        seconds: 0.32,
        volume: 0.85,
        attack: 0.001,
        drive: 1.4,
        bend: { semitones: 26, seconds: 0.09 },
      },
      { wave: 'noise', seconds: 0.015, volume: 0.15, attack: 0.001, filter: { cutoff: 4000 } },
    ]),
    s: synth([
      {
        wave: 'triangle',
        pitch: 185,
        seconds: 0.14,
        volume: 0.45,
        attack: 0.001,
        bend: { semitones: 7, seconds: 0.04 },
      },
      {
        wave: 'noise',
        seconds: 0.26,
        volume: 0.6,
        attack: 0.001,
        filter: { type: 'bandpass', cutoff: 3200 },
      },
    ]),
    c: synth([
      { ...clap, seconds: 0.02 },
      { ...clap, seconds: 0.02, delay: 0.011 },
      { ...clap, seconds: 0.22, delay: 0.023 },
    ]),
    r: synth({
      wave: 'sine',
      pitch: 820,
      seconds: 0.06,
      volume: 0.35,
      attack: 0.001,
      pan: -0.2,
      fm: { ratio: 1.47, depth: 1.5, decay: 0.03 },
    }),
    h: cymbal(0.06, 10_000, 0.32, 0.25),
    o: cymbal(0.3, 9000, 0.22, 0.25),
    z: synth({
      wave: 'noise',
      seconds: 0.1,
      attack: 0.02,
      volume: 0.22,
      pan: -0.3,
      filter: { type: 'bandpass', cutoff: 6500, resonance: 0.5 },
    }),
    x: cymbal(1.8, 6500, 0.3, -0.25),
    t: tom(165, -0.4),
    m: tom(123, 0),
    l: tom(92, 0.4),
  };
  return { drums, reverb: 0.12, ...options };
}

/** A console's drums: `k` kick, `s` snare, `h` hi-hat, `o` open hi-hat, `x` crash, `t` tom. */
export function chipKit(options: KitOptions = {}): DrumKit {
  const hiss = {
    wave: 'chipNoise',
    pitch: 3000,
    filter: { type: 'highpass', cutoff: 4000 },
  } as const;
  const drums = {
    k: synth({
      wave: 'triangle',
      pitch: 55,
      seconds: 0.18,
      volume: 0.85,
      attack: 0.001,
      bend: { semitones: 28, seconds: 0.08 },
    }),
    s: synth([
      { wave: 'chipNoise', pitch: 1100, seconds: 0.16, volume: 0.27, attack: 0.001 },
      { wave: 'triangle', pitch: 240, slideTo: 140, seconds: 0.08, volume: 0.35 },
    ]),
    h: synth({ ...hiss, seconds: 0.04, volume: 0.26, attack: 0.001 }),
    o: synth({ ...hiss, seconds: 0.2, volume: 0.16 }),
    x: synth({ ...hiss, seconds: 0.9, volume: 0.22, slideTo: 1200 }),
    t: synth({ wave: 'triangle', pitch: 260, slideTo: 110, seconds: 0.2, volume: 0.55 }),
  };
  return { drums, ...options };
}
