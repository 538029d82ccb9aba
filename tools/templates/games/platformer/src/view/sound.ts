import { chipKit, defineSound, presets, song, synth } from '@playhead/audio';
import { Damaged, Scored } from '@playhead/core';
import { Jumped } from '@playhead/physics';

const theme = song({
  bpm: 138,
  instruments: { bass: presets.chipBass, tune: presets.chipLead, drums: chipKit() },
  sections: {
    loop: {
      chords: 'G | Em | C | D | G | Bm | C D | G',
      bass: '1 5 8 5',
      tune: `G4 . B4 D5 - B4 D5 . | E5 - B4 . | C5 . E5 G5 - E5 C5 . | D5 - A4 . |
             G5 . D5 B4 - D5 G5 . | F#5 - D5 . | E5 C5 D5 F#5 | G5 - . .`,
      drums: 'k h s h k k s h',
    },
  },
  order: ['loop'],
});

export const sound = defineSound({
  effects: {
    jump: synth({ wave: 'square', pitch: 280, slideTo: 640, seconds: 0.14, volume: 0.18 }),
    coin: synth({ wave: 'square', pitch: 'D6 G6', seconds: 0.2, volume: 0.18 }),
    thump: synth({ wave: 'saw', pitch: 240, slideTo: 60, seconds: 0.25, volume: 0.4 }),
  },
  tracks: { theme },
  music: ({ screen }) => (screen === 'playing' || screen === 'title' ? 'theme' : undefined),
  setup(cues): void {
    cues.on(Jumped, () => cues.play('jump'));
    cues.on(Scored, () => cues.play('coin'));
    cues.on(Damaged, () => cues.play('thump'));
  },
});
