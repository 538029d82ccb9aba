import { synth } from '@playhead/audio';

const PULSE = { wave: 'square', duty: 0.25, volume: 0.29 } as const;

export const effects = {
  jump: synth({ ...PULSE, pitch: 280, slideTo: 620, seconds: 0.14 }),
  spin: synth({
    ...PULSE,
    duty: 0.125,
    pitch: 480,
    slideTo: 1150,
    seconds: 0.2,
    vibrato: { rate: 28, depth: 2 },
  }),
  land: synth([
    { wave: 'triangle', pitch: 130, slideTo: 55, seconds: 0.08, volume: 0.58 },
    { wave: 'chipNoise', pitch: 500, seconds: 0.05, volume: 0.14 },
  ]),
  step: synth({ wave: 'chipNoise', pitch: 900, seconds: 0.03, volume: 0.09 }),
  dash: synth([
    {
      wave: 'noise',
      seconds: 0.22,
      volume: 0.72,
      filter: { type: 'bandpass', cutoff: 3600, to: 700 },
    },
    {
      wave: 'saw',
      pitch: 420,
      slideTo: 210,
      seconds: 0.11,
      volume: 0.36,
      filter: { cutoff: 1500, resonance: 0.5 },
    },
  ]),
  squash: synth([
    { ...PULSE, duty: 0.5, pitch: 700, slideTo: 110, seconds: 0.15, volume: 0.36 },
    { wave: 'chipNoise', pitch: 1400, slideTo: 300, seconds: 0.14, volume: 0.36 },
  ]),
  yelp: synth([
    {
      ...PULSE,
      pitch: 1250,
      slideTo: 520,
      seconds: 0.26,
      volume: 0.43,
      bend: { semitones: -8, seconds: 0.05 },
    },
    { wave: 'chipNoise', pitch: 400, seconds: 0.15, volume: 0.36 },
  ]),
  howl: synth(
    {
      wave: 'triangle',
      pitch: 660,
      slideTo: 250,
      seconds: 0.9,
      delay: 0.2,
      volume: 0.65,
      attack: 0.1,
      vibrato: { rate: 7, depth: 0.5 },
    },
    { echo: 0.3 },
  ),
  biscuit: synth({ ...PULSE, pitch: 'B5 E6', step: 0.045, seconds: 0.09, volume: 0.22 }),
  bone: synth({ ...PULSE, pitch: 'G5 C6 E6', step: 0.055, seconds: 0.14 }),
  ball: synth({ ...PULSE, pitch: 'E5 G5 C6 E6 G6', step: 0.05, seconds: 0.16 }, { echo: 0.25 }),
  star: synth(
    { ...PULSE, pitch: 'C5 G5 C6 E6 D6 G6 C7', step: 0.06, seconds: 0.22 },
    { echo: 0.4 },
  ),
  heart: synth({ wave: 'triangle', pitch: 'F5 A5 C6 F6', step: 0.08, seconds: 0.25, volume: 0.51 }),
  door: synth(
    [
      { ...PULSE, pitch: 'C5 E5 G5 C6 E6 G6', step: 0.075, seconds: 0.2 },
      { wave: 'triangle', pitch: 130, slideTo: 1040, seconds: 0.7, volume: 0.43 },
    ],
    { echo: 0.35 },
  ),
  boing: synth({
    wave: 'triangle',
    pitch: 160,
    slideTo: 900,
    seconds: 0.3,
    volume: 0.6,
    vibrato: { rate: 22, depth: 2 },
  }),
  clang: synth([
    { ...PULSE, pitch: 1480, seconds: 0.18 },
    { ...PULSE, pitch: 2090, seconds: 0.12, volume: 0.2 },
  ]),
  alarm: synth({ ...PULSE, pitch: 'A5 D#6', step: 0.07, seconds: 0.08, volume: 0.2 }),
  spit: synth({ ...PULSE, duty: 0.5, pitch: 900, slideTo: 260, seconds: 0.12, volume: 0.2 }),
  power: synth({ ...PULSE, pitch: 'D5 A5 D6 F#6 A6 D7', step: 0.045, seconds: 0.2 }, { echo: 0.3 }),
  crash: synth([
    { wave: 'chipNoise', pitch: 600, slideTo: 90, seconds: 0.5, volume: 0.4 },
    { wave: 'triangle', pitch: 120, slideTo: 40, seconds: 0.35, volume: 0.45 },
  ]),
  woof: synth(
    [0, 0.15].map(
      (delay) =>
        ({
          wave: 'saw',
          pitch: 390,
          slideTo: 220,
          seconds: 0.12,
          delay,
          volume: 0.51,
          drive: 3,
          filter: { cutoff: 1800, to: 600, resonance: 0.5 },
        }) as const,
    ),
  ),
};
