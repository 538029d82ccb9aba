import { type SynthVoice, synth } from '@playhead/audio';

/** A crack, a roar that darkens, and a thump. Bigger things are longer and lower. */
function blast(seconds: number, pitch: number, volume: number): SynthVoice[] {
  return [
    { wave: 'noise', seconds: 0.05, volume: volume * 0.4, attack: 0.001 },
    {
      wave: 'chipNoise',
      pitch: pitch * 5,
      slideTo: pitch,
      seconds,
      volume: volume * 0.7,
      detune: 40,
      filter: { cutoff: pitch * 40, to: pitch * 2 },
    },
    {
      wave: 'sine',
      pitch,
      slideTo: pitch / 3,
      seconds: seconds * 0.6,
      volume: volume * 0.6,
      drive: 2,
    },
  ];
}

/** One beat of the pulse. It has overtones, so that a phone's speaker can carry it. */
function thump(pitch: string): SynthVoice {
  const filter = { cutoff: 900, to: 160, resonance: 0.3 };
  return {
    wave: 'square',
    pitch,
    seconds: 0.2,
    volume: 0.23,
    bend: { semitones: 3, seconds: 0.05 },
    filter,
  };
}

/** Air or fire going past: noise that swells, through a filter that sweeps. */
function rush(seconds: number, cutoff: number, to: number, volume: number): SynthVoice {
  const filter = { type: 'bandpass', cutoff, to, resonance: 0.4 } as const;
  return { wave: 'noise', seconds, attack: seconds / 5, volume, filter };
}

/** The effects, by name. Those with a pitch are in the music's key, D minor. */
export const effects = {
  shot: synth([
    {
      wave: 'saw',
      pitch: 1900,
      slideTo: 260,
      seconds: 0.17,
      volume: 0.19,
      filter: { cutoff: 7000, to: 1200, resonance: 0.4 },
    },
    { wave: 'sine', pitch: 620, slideTo: 140, seconds: 0.09, volume: 0.14 },
  ]),
  saucerShot: synth({
    wave: 'sine',
    pitch: 1300,
    slideTo: 480,
    seconds: 0.26,
    volume: 0.18,
    fm: { ratio: 0.51, depth: 3 },
    vibrato: { rate: 38, depth: 1.5 },
  }),
  engine: synth(
    [
      {
        wave: 'noise',
        seconds: 2,
        volume: 0.16,
        detune: 1,
        filter: { cutoff: 520, resonance: 0.25 },
      },
      {
        wave: 'saw',
        pitch: 'D2',
        seconds: 2,
        volume: 0.05,
        filter: { cutoff: 260 },
        tremolo: { rate: 22, depth: 0.6 },
      },
    ],
    { loop: true },
  ),
  saucerHum: synth(
    [
      { wave: 'triangle', pitch: 'A5', seconds: 1, volume: 0.05, vibrato: { rate: 6, depth: 2.5 } },
      {
        wave: 'sine',
        pitch: 'A3',
        seconds: 1,
        volume: 0.04,
        fm: { ratio: 2, depth: 1.5 },
        tremolo: { rate: 12, depth: 0.7 },
      },
    ],
    { loop: true },
  ),
  smallBlast: synth(blast(0.35, 210, 0.29)),
  mediumBlast: synth(blast(0.6, 145, 0.37), { reverb: 0.12 }),
  largeBlast: synth(blast(1, 100, 0.48), { reverb: 0.2 }),
  saucerBlast: synth(
    [
      ...blast(0.8, 160, 0.37),
      {
        wave: 'square',
        pitch: 1500,
        slideTo: 110,
        seconds: 0.7,
        volume: 0.12,
        vibrato: { rate: 18, depth: 3 },
      },
    ],
    { echo: 0.25 },
  ),
  shipBlast: synth(
    [
      ...blast(1.8, 85, 0.51),
      {
        wave: 'noise',
        delay: 0.16,
        seconds: 1.2,
        volume: 0.24,
        detune: 1,
        filter: { cutoff: 2500, to: 150 },
      },
      {
        wave: 'saw',
        pitch: 'D5',
        slideTo: 'D2',
        seconds: 1.4,
        volume: 0.14,
        detune: 50,
        filter: { cutoff: 3000, to: 300 },
      },
    ],
    { reverb: 0.3 },
  ),
  respawn: synth(
    [
      { wave: 'triangle', pitch: 'D4 A4 D5 F5 A5', step: 0.055, seconds: 0.3, volume: 0.14 },
      {
        wave: 'noise',
        seconds: 0.45,
        attack: 0.25,
        volume: 0.07,
        filter: { type: 'bandpass', cutoff: 500, to: 7000, resonance: 0.6 },
      },
    ],
    { echo: 0.3 },
  ),
  wave: synth(
    [
      {
        wave: 'saw',
        pitch: 'D4 A4 D5',
        step: 0.13,
        seconds: 0.5,
        volume: 0.16,
        detune: 16,
        filter: { cutoff: 4500, to: 900 },
      },
      {
        wave: 'sine',
        pitch: 'A5',
        delay: 0.39,
        seconds: 0.9,
        volume: 0.14,
        fm: { ratio: 2, depth: 1.5, decay: 0.6 },
      },
    ],
    { echo: 0.25, reverb: 0.25 },
  ),
  spread: synth([
    {
      wave: 'saw',
      pitch: 1400,
      slideTo: 180,
      seconds: 0.18,
      volume: 0.2,
      detune: 60,
      filter: { cutoff: 6000, to: 900 },
    },
    { wave: 'sine', pitch: 320, slideTo: 80, seconds: 0.12, volume: 0.2 },
  ]),
  beam: synth([
    {
      wave: 'saw',
      pitch: 'D4',
      slideTo: 'D3',
      seconds: 0.22,
      volume: 0.16,
      fm: { ratio: 3, depth: 2 },
    },
    { wave: 'sine', pitch: 3200, slideTo: 1200, seconds: 0.14, volume: 0.08 },
  ]),
  clang: synth([
    {
      wave: 'sine',
      pitch: 540,
      seconds: 0.2,
      volume: 0.2,
      fm: { ratio: 2.76, depth: 3, decay: 0.1 },
    },
    { wave: 'noise', seconds: 0.03, volume: 0.12, attack: 0.001 },
  ]),
  shatter: synth(
    [
      ...blast(0.3, 240, 0.22),
      {
        wave: 'sine',
        pitch: 'A6 D7 F6 E7',
        step: 0.035,
        seconds: 0.25,
        volume: 0.08,
        fm: { ratio: 3.4, depth: 1 },
      },
    ],
    { reverb: 0.2 },
  ),
  fuse: synth([
    rush(0.8, 2000, 7000, 0.15),
    { wave: 'square', pitch: 'D5 F5 A5 D6', step: 0.19, seconds: 0.1, volume: 0.1 },
  ]),
  bomb: synth([...blast(1.7, 70, 0.55), rush(1.2, 5000, 200, 0.3)], { reverb: 0.3 }),
  bossBlast: synth(
    [0, 0.35, 0.7, 1.1, 1.45, 1.8].flatMap((delay) =>
      blast(0.6, 95 + 30 * delay, 0.38).map((voice) => ({ ...voice, delay })),
    ),
    { reverb: 0.25 },
  ),
  roar: synth(
    [
      {
        wave: 'saw',
        pitch: 'A2',
        slideTo: 'D2',
        seconds: 1.5,
        attack: 0.12,
        volume: 0.3,
        detune: 45,
        drive: 3,
        vibrato: { rate: 24, depth: 1.5 },
        filter: { cutoff: 2200, to: 300, resonance: 0.4 },
      },
      rush(1.3, 900, 250, 0.25),
    ],
    { reverb: 0.3 },
  ),
  pickup: synth(
    { wave: 'triangle', pitch: 'A4 D5 A5 D6', step: 0.05, seconds: 0.25, volume: 0.22 },
    { echo: 0.25 },
  ),
  shieldBreak: synth([
    ...blast(0.4, 180, 0.28),
    { wave: 'triangle', pitch: 'D6 A5 F5 D5', step: 0.05, seconds: 0.22, volume: 0.18 },
  ]),
  alarm: synth({
    wave: 'square',
    pitch: 'A5 E5 A5 E5',
    step: 0.18,
    seconds: 0.2,
    volume: 0.11,
    filter: { cutoff: 2600 },
  }),
  comets: synth(rush(1.2, 3500, 400, 0.5)),
  gale: synth(rush(4, 400, 1600, 0.5)),
  flare: synth([rush(1.6, 1400, 250, 0.5), ...blast(1.2, 80, 0.3)]),
  well: synth({
    wave: 'saw',
    pitch: 'D3',
    slideTo: 'D2',
    seconds: 3,
    attack: 0.3,
    volume: 0.25,
    detune: 30,
    tremolo: { rate: 7, depth: 0.6 },
    filter: { cutoff: 900, to: 200 },
  }),
  pulseLow: synth(thump('A1')),
  pulseHigh: synth(thump('D2')),
};
