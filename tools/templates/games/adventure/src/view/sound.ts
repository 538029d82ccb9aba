import { defineSound, presets, song, synth } from '@playhead/audio';
import { Damaged, Died, Healed, ModeChanged, modeOf } from '@playhead/core';
import { Hero, Place } from '../sim/components';

const Glade = song({
  bpm: 104,
  beatsPerBar: 3,
  instruments: { bass: presets.pluckedBass, harp: presets.harp, tune: presets.flute },
  sections: {
    loop: {
      chords: 'D | G | Bm | A | D | Em | G | A',
      bass: '1 . 5',
      harp: '1 5 8 10 8 5',
      tune: 'F#5 - A5 | B5 - G5 | F#5 E5 D5 | E5 | A4 D5 F#5 | G5 - E5 | D5 B4 D5 | E5 - .',
    },
  },
  order: ['loop'],
});

const Barrow = song({
  bpm: 126,
  instruments: { bass: presets.pluckedBass, pad: presets.strings, tune: presets.marimba },
  sections: {
    loop: {
      chords: 'Dm | Dm | Bb | A | Dm | F | Gm | A',
      bass: '1 1 8 1 1 5 1 8',
      pad: '*',
      tune: 'D5 . F5 E5 | D5 A4 . . | D5 . F5 G5 | E5 . C#5 . | A5 . F5 D5 | C5 F5 A5 . | Bb5 G5 D5 G5 | E5',
    },
  },
  order: ['loop'],
});

export const sound = defineSound({
  effects: {
    hit: synth({ wave: 'triangle', pitch: 520, slideTo: 260, seconds: 0.07, volume: 0.2 }),
    burst: synth({ wave: 'chipNoise', seconds: 0.18, volume: 0.16 }),
    hurt: synth({ wave: 'saw', pitch: 240, slideTo: 60, seconds: 0.25, volume: 0.4 }),
    chime: synth({ wave: 'triangle', pitch: 'D5 A5 D6', seconds: 0.3, volume: 0.25 }),
  },
  tracks: { Glade, Barrow },
  music: ({ screen, world }) => (screen === 'over' ? undefined : modeOf(world, Place)),
  setup(cues): void {
    cues.on(Damaged, ({ entity }, world) => cues.play(world.has(entity, Hero) ? 'hurt' : 'hit'));
    cues.on(Died, () => cues.play('burst'));
    cues.on(Healed, () => cues.play('chime'));
    cues.on(ModeChanged, ({ to }) => to !== 'closed' && cues.play('chime'));
  },
});
