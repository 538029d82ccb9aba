import { defineSound, presets, song, synth } from '@playhead/audio';
import { Scored } from '@playhead/core';
import { BodyContactBegan } from '@playhead/physics';
import { Fired } from '../sim/components';

const theme = song({
  bpm: 96,
  instruments: { bass: presets.pluckedBass, harp: presets.harp, tune: presets.marimba },
  sections: {
    loop: {
      chords: 'F | Dm | Bb | C | F | Am | Bb C | F',
      bass: '1 . 5, .',
      harp: '. * . *',
      tune: 'A4 C5 F5 C5 | D5 - A4 . | Bb4 D5 F5 D5 | E5 - G5 . | A5 F5 C5 F5 | E5 - C5 . | D5 F5 E5 G5 | F5',
    },
  },
  order: ['loop'],
});

export const sound = defineSound({
  effects: {
    boom: synth([
      { wave: 'noise', seconds: 0.4, filter: { cutoff: 2000, to: 120 }, volume: 0.4 },
      { wave: 'sine', pitch: 130, slideTo: 40, seconds: 0.35, volume: 0.4 },
    ]),
    knock: synth({ wave: 'triangle', pitch: 260, slideTo: 150, seconds: 0.09 }),
    chime: synth({ wave: 'sine', pitch: 'C6 F6', seconds: 0.3, volume: 0.25 }),
  },
  tracks: { theme },
  music: () => 'theme',
  setup(cues): void {
    cues.on(Fired, () => cues.play('boom'));
    cues.on(Scored, () => cues.play('chime'));
    cues.on(BodyContactBegan, ({ speed }) => {
      if (speed > 60) cues.play('knock', { volume: Math.min(1, speed / 500) });
    });
  },
});
