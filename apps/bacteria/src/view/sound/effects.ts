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
  // The drive adds overtones, which a phone's speaker can play.
  heartbeat: synth([
    { wave: 'sine', pitch: 96, slideTo: 48, seconds: 0.16, volume: 0.6, drive: 2.5 },
    { wave: 'sine', pitch: 84, slideTo: 44, seconds: 0.18, delay: 0.16, volume: 0.42, drive: 2.5 },
  ]),
};
