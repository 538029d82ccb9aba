import { defineSound, drumKit, presets, song, synth } from '@playhead/audio';
import { Damaged, WaveCleared } from '@playhead/core';
import { Fired, Ship } from '../sim/components';

const theme = song({
  bpm: 126,
  instruments: { bass: presets.synthBass, pad: presets.pad, arp: presets.arp, drums: drumKit() },
  sections: {
    loop: {
      chords: 'Em | C | G | D | Em | C | Am | B',
      bass: '1 1 8 1 1 8 1 5',
      pad: '*',
      arp: '8 5 3 5 10 8 5 3',
      drums: ['k k+s k k+s', '. h . h . h . o'],
    },
  },
  order: ['loop'],
});

export const sound = defineSound({
  effects: {
    shot: synth({ wave: 'square', pitch: 1100, slideTo: 300, seconds: 0.12, volume: 0.14 }),
    pop: synth({ wave: 'noise', seconds: 0.25, filter: { cutoff: 4000, to: 300 }, volume: 0.4 }),
    crash: synth({ wave: 'noise', seconds: 0.9, filter: { cutoff: 1800, to: 80 }, volume: 0.8 }),
    cleared: synth({ wave: 'triangle', pitch: 'E5 G5 B5 E6', seconds: 0.6, volume: 0.35 }),
  },
  tracks: { theme },
  music: ({ screen }) => (screen === 'over' ? undefined : 'theme'),
  setup(cues): void {
    cues.on(Fired, () => cues.play('shot'));
    cues.on(Damaged, ({ entity }, world) => cues.play(world.has(entity, Ship) ? 'crash' : 'pop'));
    cues.on(WaveCleared, () => cues.play('cleared'));
  },
});
