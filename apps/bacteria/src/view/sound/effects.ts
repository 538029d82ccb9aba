import { synth } from '@playhead/audio';

/** Every sound effect, as a recipe for the synthesiser. */
export const effects = {
  squirt: synth([
    {
      wave: 'noise',
      seconds: 0.14,
      volume: 0.4,
      filter: { type: 'bandpass', cutoff: 4200, to: 900, resonance: 0.6 },
    },
    { wave: 'sine', pitch: 220, slideTo: 880, seconds: 0.12, volume: 0.45 },
  ]),
  /** Cells going one by one. */
  pops: synth(
    {
      wave: 'sine',
      pitch: 'A5 D5 C6 F5 E6 G5 D6',
      step: 0.05,
      seconds: 0.06,
      volume: 0.28,
      bend: { semitones: -12, seconds: 0.03 },
    },
    { reverb: 0.2 },
  ),
  reward: synth(
    {
      wave: 'sine',
      pitch: 'D5 A5',
      step: 0.07,
      seconds: 0.5,
      volume: 0.26,
      fm: { ratio: 3, depth: 1.2, decay: 0.25 },
    },
    { echo: 0.25 },
  ),
  miss: synth([
    { wave: 'triangle', pitch: 240, slideTo: 110, seconds: 0.22, volume: 0.5 },
    { wave: 'noise', seconds: 0.05, volume: 0.15, filter: { cutoff: 1500 } },
  ]),
  fizz: synth({
    wave: 'noise',
    seconds: 0.6,
    attack: 0.04,
    volume: 0.22,
    tremolo: { rate: 28, depth: 0.7 },
    filter: { type: 'highpass', cutoff: 2500, to: 7000 },
  }),
  gulp: synth([
    { wave: 'sine', pitch: 330, slideTo: 110, seconds: 0.14, volume: 0.45 },
    { wave: 'sine', pitch: 130, slideTo: 390, seconds: 0.14, delay: 0.11, volume: 0.4 },
  ]),
  warning: synth(
    { wave: 'triangle', pitch: 'A5 G#5', step: 0.11, seconds: 0.14, volume: 0.5 },
    { reverb: 0.25 },
  ),
  burst: synth(
    [
      { wave: 'sine', pitch: 150, slideTo: 36, seconds: 0.6, volume: 0.55, drive: 2 },
      {
        wave: 'noise',
        seconds: 0.7,
        volume: 0.5,
        tremolo: { rate: 19, depth: 0.6 },
        filter: { cutoff: 3600, to: 220, resonance: 0.6 },
      },
    ],
    { reverb: 0.3 },
  ),
  clang: synth([
    {
      wave: 'sine',
      pitch: 'E5',
      seconds: 0.3,
      volume: 0.36,
      fm: { ratio: 2.76, depth: 3, decay: 0.15 },
    },
    { wave: 'noise', seconds: 0.05, volume: 0.25, filter: { type: 'highpass', cutoff: 3000 } },
  ]),
  divide: synth([
    { wave: 'sine', pitch: 260, slideTo: 620, seconds: 0.12, volume: 0.4 },
    { wave: 'sine', pitch: 390, slideTo: 930, seconds: 0.12, delay: 0.1, volume: 0.4 },
  ]),
  escape: synth({
    wave: 'triangle',
    pitch: 700,
    slideTo: 2600,
    seconds: 0.4,
    volume: 0.3,
    tremolo: { rate: 22, depth: 0.6 },
  }),
  roar: synth([
    {
      wave: 'triangle',
      pitch: 190,
      slideTo: 70,
      seconds: 0.6,
      volume: 0.5,
      drive: 4,
      tremolo: { rate: 24, depth: 0.6 },
    },
    { wave: 'noise', seconds: 0.5, volume: 0.25, filter: { cutoff: 1400, to: 300 } },
  ]),
  sigh: synth({ wave: 'triangle', pitch: 'F5 E5 C#5', step: 0.14, seconds: 0.2, volume: 0.36 }),
  thanks: synth({ wave: 'sine', pitch: 'F5 A5 C6 F6', step: 0.07, seconds: 0.3, volume: 0.24 }),
  rinse: synth({
    wave: 'noise',
    seconds: 0.7,
    attack: 0.2,
    volume: 0.4,
    filter: { type: 'bandpass', cutoff: 500, to: 3200, resonance: 0.4 },
  }),
  fanfare: synth(
    {
      wave: 'triangle',
      pitch: 'D4 F#4 A4 D5 A4 D5 F#5 A5 D6',
      step: 0.13,
      seconds: 0.6,
      volume: 0.22,
    },
    { reverb: 0.3 },
  ),
  // The drive adds overtones, which a phone's speaker can play.
  heartbeat: synth([
    { wave: 'sine', pitch: 96, slideTo: 48, seconds: 0.16, volume: 0.6, drive: 2.5 },
    { wave: 'sine', pitch: 84, slideTo: 44, seconds: 0.18, delay: 0.16, volume: 0.42, drive: 2.5 },
  ]),
};
