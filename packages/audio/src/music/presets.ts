import type { Instrument } from './instrument';

/** Stock instruments, balanced against each other. Vary one by `{ ...presets.lead, volume: 0.3 }`. */
export const presets = {
  /** A round, deep bass. */
  subBass: {
    wave: 'sine',
    octave: 2,
    volume: 0.27,
    drive: 1.5,
    decay: 0.6,
    sustain: 0.7,
    release: 0.06,
  },
  /** A biting bass for fast, repeated notes. */
  synthBass: {
    wave: 'saw',
    octave: 2,
    volume: 0.33,
    decay: 0.4,
    sustain: 0.6,
    drive: 1.6,
    filter: { cutoff: 2200, to: 380, seconds: 0.16, resonance: 0.35 },
  },
  /** A double bass, plucked. */
  pluckedBass: {
    wave: 'pluck',
    octave: 2,
    volume: 0.6,
    decay: 1.6,
    release: 0.1,
    filter: { cutoff: 1400, to: 450, seconds: 0.25 },
    reverb: 0.1,
  },
  /** A console's triangle bass. */
  chipBass: { wave: 'triangle', octave: 2, volume: 0.31, release: 0.015 },
  /** Slow, wide chords. */
  pad: {
    wave: 'saw',
    volume: 0.2,
    detune: 22,
    attack: 0.25,
    release: 0.6,
    filter: { cutoff: 1700 },
    reverb: 0.45,
  },
  /** Bowed strings. */
  strings: {
    wave: 'saw',
    volume: 0.19,
    detune: 14,
    attack: 0.1,
    release: 0.3,
    vibrato: { rate: 5, depth: 0.08 },
    filter: { cutoff: 2600 },
    reverb: 0.5,
  },
  /** A dark swell for long notes. */
  drone: {
    wave: 'saw',
    octave: 3,
    volume: 0.25,
    detune: 16,
    attack: 1.2,
    release: 2,
    filter: { cutoff: 260, to: 750, resonance: 0.4 },
    reverb: 0.6,
  },
  /** An electric piano. */
  keys: {
    wave: 'sine',
    volume: 0.2,
    fm: { ratio: 1, depth: 2, decay: 1.2 },
    decay: 2.2,
    release: 0.15,
    reverb: 0.3,
  },
  /** A short, bright note for arpeggios. */
  arp: {
    wave: 'saw',
    volume: 0.32,
    decay: 0.35,
    filter: { cutoff: 5000, to: 700, seconds: 0.16, resonance: 0.4 },
    pan: -0.25,
    echo: 0.4,
    reverb: 0.2,
  },
  /** A plucked string. */
  harp: { wave: 'pluck', volume: 0.3, decay: 2, release: 0.35, pan: 0.25, reverb: 0.35 },
  /** A wooden bar. */
  marimba: {
    wave: 'sine',
    volume: 0.4,
    fm: { ratio: 4, depth: 1.4, decay: 0.09 },
    attack: 0.002,
    decay: 0.6,
    release: 0.2,
    reverb: 0.25,
  },
  /** A glassy bell that rings on. */
  bell: {
    wave: 'sine',
    octave: 5,
    volume: 0.22,
    fm: { ratio: 3.5, depth: 1.6, decay: 1.4 },
    attack: 0.002,
    decay: 2.2,
    release: 1,
    echo: 0.25,
    reverb: 0.5,
  },
  /** A small, sweet chime. */
  musicBox: {
    wave: 'sine',
    octave: 5,
    volume: 0.32,
    fm: { ratio: 5, depth: 0.9, decay: 0.35 },
    attack: 0.002,
    decay: 1.3,
    release: 0.5,
    reverb: 0.4,
  },
  /** A soft, singing melody. */
  flute: {
    wave: 'sine',
    octave: 5,
    volume: 0.22,
    fm: { ratio: 1, depth: 0.8 },
    attack: 0.04,
    release: 0.1,
    vibrato: { rate: 5.2, depth: 0.15, delay: 0.35 },
    reverb: 0.4,
  },
  /** A hollow, woody melody. */
  clarinet: {
    wave: 'square',
    volume: 0.17,
    attack: 0.025,
    release: 0.07,
    filter: { cutoff: 1900 },
    vibrato: { rate: 5, depth: 0.08, delay: 0.4 },
    reverb: 0.3,
  },
  /** A broad synthesiser melody. */
  lead: {
    wave: 'saw',
    octave: 5,
    volume: 0.43,
    detune: 14,
    attack: 0.01,
    decay: 0.6,
    sustain: 0.75,
    release: 0.12,
    vibrato: { rate: 5.5, depth: 0.18, delay: 0.45 },
    filter: { cutoff: 5200, to: 2600, seconds: 0.3, resonance: 0.2 },
    echo: 0.3,
    reverb: 0.3,
  },
  /** A console's pulse melody. */
  chipLead: {
    wave: 'square',
    duty: 0.25,
    octave: 5,
    volume: 0.32,
    decay: 0.4,
    sustain: 0.65,
    vibrato: { rate: 6, depth: 0.2, delay: 0.35 },
    filter: { cutoff: 9000 },
    echo: 0.2,
  },
  /** A console's thin pulse, for arpeggios. */
  chipArp: {
    wave: 'square',
    duty: 0.125,
    volume: 0.32,
    decay: 0.25,
    sustain: 0.25,
    release: 0.015,
    filter: { cutoff: 8000 },
    pan: 0.3,
  },
} as const satisfies Record<string, Instrument>;
