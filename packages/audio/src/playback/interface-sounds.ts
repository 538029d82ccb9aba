import type { SoundSource } from '../samples/samples';
import { synth } from '../synthesis/synth';

/** The sounds of the menus. `record` is for a new high score. */
export type InterfaceSound = 'move' | 'accept' | 'back' | 'pause' | 'win' | 'lose' | 'record';

function chime(pitch: string, seconds: number, step: number, volume = 0.2): SoundSource {
  const fm = { ratio: 2, depth: 1, decay: seconds };
  return synth({ wave: 'sine', pitch, seconds, step, volume, fm });
}

export function createInterfaceSounds(): Record<InterfaceSound, SoundSource> {
  return {
    move: chime('A5', 0.06, 0, 0.12),
    accept: chime('E5 B5', 0.16, 0.06),
    back: chime('B4 E4', 0.14, 0.06),
    pause: chime('A5 E5 A4', 0.14, 0.05),
    win: chime('C5 E5 G5 C6', 0.7, 0.11, 0.25),
    lose: chime('E4 C4 A3 E3', 0.7, 0.18, 0.25),
    record: chime('G5 C6 E6 G6 E6 G6 C7', 0.5, 0.08),
  };
}
