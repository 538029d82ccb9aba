import { synth } from '@playhead/audio';

/** Every sound effect. */
export const effects = {
  steer: synth({
    wave: 'noise',
    seconds: 0.14,
    attack: 0.02,
    volume: 0.33,
    filter: { type: 'bandpass', cutoff: 900, to: 3200 },
  }),
  jump: synth([
    {
      wave: 'saw',
      pitch: 190,
      slideTo: 720,
      seconds: 0.24,
      volume: 0.29,
      filter: { cutoff: 1200, to: 4000 },
    },
    { wave: 'sine', pitch: 380, slideTo: 1100, seconds: 0.2, volume: 0.26 },
  ]),
  land: synth([
    { wave: 'sine', pitch: 150, slideTo: 55, seconds: 0.14, volume: 0.52 },
    { wave: 'noise', seconds: 0.07, volume: 0.16, filter: { cutoff: 1400 } },
  ]),
  score: synth(
    {
      wave: 'square',
      pitch: 'D5 A5',
      step: 0.06,
      seconds: 0.28,
      volume: 0.22,
      filter: { cutoff: 4500 },
    },
    { echo: 0.25 },
  ),
  ability: synth(
    {
      wave: 'sine',
      pitch: 'A5 D6 A6',
      step: 0.05,
      seconds: 0.4,
      volume: 0.39,
      fm: { ratio: 2, depth: 1.5, decay: 0.2 },
    },
    { echo: 0.3 },
  ),
  health: synth(
    { wave: 'triangle', pitch: 'F5 A5 C6 F6', step: 0.07, seconds: 0.55, volume: 0.49 },
    { reverb: 0.3 },
  ),
  crash: synth([
    { wave: 'noise', seconds: 0.5, volume: 0.59, filter: { cutoff: 6000, to: 250 } },
    { wave: 'square', pitch: 130, slideTo: 38, seconds: 0.32, volume: 0.36, drive: 3 },
    {
      wave: 'sine',
      pitch: 2300,
      seconds: 0.3,
      delay: 0.03,
      volume: 0.13,
      fm: { ratio: 1.41, depth: 4, decay: 0.2 },
    },
  ]),
  blast: synth(
    [
      { wave: 'saw', pitch: 1100, slideTo: 50, seconds: 0.9, volume: 0.33, detune: 25 },
      { wave: 'sine', pitch: 110, slideTo: 32, seconds: 0.9, volume: 0.52 },
      {
        wave: 'noise',
        seconds: 1.2,
        attack: 0.08,
        volume: 0.39,
        filter: { type: 'bandpass', cutoff: 400, to: 7000 },
      },
    ],
    { reverb: 0.35 },
  ),
  nearMiss: synth([
    {
      wave: 'noise',
      seconds: 0.3,
      attack: 0.03,
      volume: 0.6,
      filter: { type: 'bandpass', cutoff: 5200, to: 700 },
    },
    { wave: 'triangle', pitch: 'A5 D6', step: 0.05, seconds: 0.22, volume: 0.24 },
  ]),
  spring: synth({
    wave: 'triangle',
    pitch: 140,
    slideTo: 980,
    seconds: 0.36,
    volume: 0.5,
    fm: { ratio: 0.5, depth: 2, decay: 0.3 },
  }),
  shield: synth(
    {
      wave: 'saw',
      pitch: 'D4 A4 D5',
      step: 0.07,
      seconds: 0.6,
      volume: 0.3,
      detune: 14,
      filter: { cutoff: 900, to: 4200 },
    },
    { reverb: 0.3 },
  ),
  star: synth(
    {
      wave: 'square',
      pitch: 'D5 F5 A5 D6 F6 A6',
      step: 0.045,
      seconds: 0.55,
      volume: 0.2,
      filter: { cutoff: 5000 },
    },
    { echo: 0.3 },
  ),
  shieldBroke: synth({
    wave: 'sine',
    pitch: 1900,
    slideTo: 500,
    seconds: 0.45,
    volume: 0.3,
    fm: { ratio: 2.76, depth: 3, decay: 0.3 },
  }),
  gate: synth(
    [
      {
        wave: 'saw',
        pitch: 'D4 A4 D5 F5 A5',
        step: 0.09,
        seconds: 1.1,
        volume: 0.27,
        detune: 12,
        filter: { cutoff: 3200 },
      },
      {
        wave: 'noise',
        seconds: 0.9,
        attack: 0.25,
        volume: 0.2,
        filter: { type: 'bandpass', cutoff: 600, to: 6000 },
      },
    ],
    { reverb: 0.4 },
  ),
  refused: synth({
    wave: 'square',
    pitch: 'Eb3 A2',
    step: 0.09,
    seconds: 0.24,
    volume: 0.29,
    filter: { cutoff: 1500 },
  }),
  wreck: synth(
    [
      {
        wave: 'saw',
        pitch: 440,
        slideTo: 30,
        seconds: 1.2,
        volume: 0.36,
        detune: 20,
        filter: { cutoff: 3000, to: 200 },
      },
      { wave: 'noise', seconds: 1.1, volume: 0.45, filter: { cutoff: 2500, to: 80 } },
    ],
    { reverb: 0.4 },
  ),
  rolling: synth(
    { wave: 'noise', seconds: 1, volume: 0.13, filter: { cutoff: 220 } },
    { loop: true },
  ),
};
