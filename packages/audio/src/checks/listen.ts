import type { Sim } from '@playhead/core';
import { readCues } from '../playback/cue-sheet';
import type { SoundDesign } from '../playback/sound-design';

/** For tests: steps a sim with no input, and lists the effects that its cues play meanwhile. */
export function listenFor(design: SoundDesign, sim: Sim, ticks: number): string[] {
  const heard: string[] = [];
  const { listeners } = readCues(design, (_source, _options, effect) => heard.push(effect));
  for (let tick = 0; tick < ticks; tick++) {
    sim.step();
    for (const listener of listeners) listener(sim.world);
  }
  return heard;
}
