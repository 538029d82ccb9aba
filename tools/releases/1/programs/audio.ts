import {
  defineSound,
  drumKit,
  findSoundFaults,
  listenFor,
  measureSound,
  panAt,
  presets,
  song,
  synth,
} from '@playhead/audio';
import { createSim, type World } from '@playhead/core';
import { game, Honked } from './core';

const horn = synth({ wave: 'square', pitch: 'A3', seconds: 0.1, filter: { cutoff: 2000 } });
const tune = song({
  bpm: 240,
  instruments: { bass: presets.chipBass, drums: drumKit() },
  sections: { verse: { bass: 'C2 . G2 .' } },
  order: ['verse'],
});

export const sound = defineSound({
  effects: { horn },
  tracks: { tune },
  music: ({ screen }) => (screen === 'playing' ? 'tune' : undefined),
  setup: (cues) => cues.on(Honked, ({ times }) => cues.play('horn', { pitch: times, pan: 0 })),
});

export function run(): object {
  const honking = {
    ...game,
    systems: { control: [(world: World) => world.emit(Honked, { times: 1 })] },
  };
  return {
    faults: findSoundFaults(sound),
    seconds: measureSound(tune).seconds,
    heard: listenFor(sound, createSim(honking), 1),
    pan: panAt(5, 0, 10),
  };
}
