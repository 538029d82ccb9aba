import { synth } from '@playhead/audio';

const BELL = { wave: 'sine', fm: { ratio: 3.5, depth: 1.2, decay: 0.2 } } as const;

export const effects = {
  creak: synth({
    wave: 'saw',
    pitch: 110,
    slideTo: 150,
    seconds: 0.07,
    volume: 0.11,
    filter: { type: 'bandpass', cutoff: 900, resonance: 0.5 },
  }),
  load: synth({ wave: 'triangle', pitch: 'C5', slideTo: 'G5', seconds: 0.12, volume: 0.18 }),
  putBack: synth({ wave: 'triangle', pitch: 'G4', slideTo: 'C4', seconds: 0.16, volume: 0.18 }),
  shot: synth([
    {
      wave: 'pluck',
      pitch: 'F2',
      seconds: 0.4,
      volume: 0.36,
      bend: { semitones: 7, seconds: 0.08 },
    },
    {
      wave: 'noise',
      seconds: 0.35,
      attack: 0.04,
      volume: 0.18,
      filter: { type: 'bandpass', cutoff: 700, to: 3500 },
    },
    {
      wave: 'sine',
      pitch: 'C5',
      slideTo: 'F6',
      seconds: 0.4,
      attack: 0.05,
      volume: 0.11,
      vibrato: { rate: 14, depth: 0.5 },
    },
  ]),
  wood: synth([
    {
      wave: 'noise',
      seconds: 0.16,
      volume: 0.34,
      filter: { type: 'bandpass', cutoff: 1500, to: 500 },
    },
    { wave: 'triangle', pitch: 'A3 E3', step: 0.04, seconds: 0.14, volume: 0.28 },
  ]),
  stone: synth([
    { wave: 'noise', seconds: 0.38, volume: 0.34, drive: 3, filter: { cutoff: 1100, to: 150 } },
    { wave: 'sine', pitch: 120, slideTo: 50, seconds: 0.22, volume: 0.32 },
  ]),
  ice: synth(
    [
      { wave: 'noise', seconds: 0.18, volume: 0.16, filter: { type: 'highpass', cutoff: 4500 } },
      { ...BELL, pitch: 'E7 A6 C7 G7', step: 0.035, seconds: 0.36, volume: 0.14 },
    ],
    { reverb: 0.2 },
  ),
  keg: synth([
    { wave: 'triangle', pitch: 'D3 A2', step: 0.04, seconds: 0.12, volume: 0.26 },
    { wave: 'noise', seconds: 0.25, volume: 0.16, filter: { type: 'highpass', cutoff: 3500 } },
  ]),
  iron: synth(
    [
      {
        wave: 'sine',
        fm: { ratio: 2.76, depth: 2.4, decay: 0.12 },
        pitch: 310,
        seconds: 0.55,
        volume: 0.36,
      },
      { wave: 'noise', seconds: 0.04, volume: 0.2, filter: { type: 'bandpass', cutoff: 2600 } },
    ],
    { reverb: 0.2 },
  ),
  snip: synth([
    { wave: 'noise', seconds: 0.05, volume: 0.22, filter: { type: 'highpass', cutoff: 3000 } },
    {
      wave: 'pluck',
      pitch: 'A3',
      seconds: 0.35,
      volume: 0.3,
      bend: { semitones: 5, seconds: 0.1 },
    },
  ]),
  warp: synth(
    {
      wave: 'sine',
      pitch: 260,
      slideTo: 1300,
      seconds: 0.35,
      attack: 0.03,
      volume: 0.22,
      vibrato: { rate: 28, depth: 1.5 },
    },
    { reverb: 0.3 },
  ),
  thud: synth([
    { wave: 'sine', pitch: 150, slideTo: 60, seconds: 0.12, volume: 0.32 },
    { wave: 'noise', seconds: 0.06, volume: 0.1, filter: { cutoff: 700 } },
  ]),
  boing: synth({
    wave: 'triangle',
    pitch: 160,
    slideTo: 480,
    seconds: 0.36,
    volume: 0.34,
    vibrato: { rate: 22, depth: 2 },
  }),
  shield: synth(
    { ...BELL, pitch: 'A5', slideTo: 'F5', seconds: 0.45, volume: 0.28 },
    { reverb: 0.25 },
  ),
  poof: synth(
    [
      {
        wave: 'square',
        pitch: 330,
        slideTo: 120,
        seconds: 0.16,
        volume: 0.16,
        filter: { cutoff: 1200, resonance: 0.6 },
      },
      {
        wave: 'noise',
        seconds: 0.22,
        volume: 0.18,
        filter: { type: 'bandpass', cutoff: 2200, to: 600 },
      },
      { ...BELL, pitch: 'F5 A5 C6 F6', step: 0.055, delay: 0.08, seconds: 0.5, volume: 0.18 },
    ],
    { reverb: 0.2 },
  ),
  boom: synth(
    [
      { wave: 'noise', seconds: 0.9, volume: 0.4, drive: 2, filter: { cutoff: 2600, to: 90 } },
      { wave: 'sine', pitch: 110, slideTo: 32, seconds: 0.6, volume: 0.36 },
    ],
    { reverb: 0.2 },
  ),
  split: synth({ ...BELL, pitch: 'C6 E6 G6', step: 0.04, seconds: 0.32, volume: 0.24 }),
  lock: synth({ wave: 'square', pitch: 'C6 G6', step: 0.06, seconds: 0.16, volume: 0.1 }),
  swell: synth({
    wave: 'saw',
    pitch: 130,
    slideTo: 560,
    seconds: 0.5,
    attack: 0.2,
    volume: 0.27,
    filter: { cutoff: 1300, resonance: 0.6 },
    vibrato: { rate: 18, depth: 0.6 },
  }),
  pop: synth([
    { wave: 'noise', seconds: 0.07, volume: 0.36 },
    { wave: 'sine', pitch: 700, slideTo: 140, seconds: 0.08, volume: 0.24 },
  ]),
  drop: synth({ ...BELL, pitch: 'F6', seconds: 0.25, volume: 0.11 }),
  whistle: synth({
    wave: 'sine',
    pitch: 1400,
    slideTo: 350,
    seconds: 1,
    attack: 0.15,
    volume: 0.18,
  }),
  cheer: synth(
    [
      { ...BELL, pitch: 'F5 A5 C6 F6 C6 F6 A6', step: 0.1, seconds: 1.3, volume: 0.24 },
      { wave: 'triangle', pitch: 'F3 C4 F4', step: 0.2, seconds: 1.2, volume: 0.2 },
    ],
    { reverb: 0.35 },
  ),
  motor: synth(
    { wave: 'noise', seconds: 1, volume: 0.13, filter: { type: 'bandpass', cutoff: 1300 } },
    { loop: true },
  ),
  hum: synth(
    {
      wave: 'saw',
      pitch: 175,
      seconds: 1,
      volume: 0.11,
      filter: { cutoff: 1500, resonance: 0.5 },
      tremolo: { rate: 10, depth: 0.6 },
    },
    { loop: true },
  ),
};
