import { readFileSync } from 'node:fs';
import { createSim, type Game, readReplay } from '@playhead/core';
import { createTimeline, momentsOf, withTrace } from '@playhead/timeline';
import { scenes as firstScenes } from '../1/scenes';
import { scenes } from '../2/scenes';
import { game as picnic } from '../2/scenes/picnic';
import { keep, playAtRandom } from './samples';

/** A save is made this long before its replay ends. */
const TICKS_AFTER_SAVE = 20;

/** The first release's scenes were made for their own inputs, and each new one borrows those of one. */
function inputsFor(scene: Game): ReturnType<typeof readReplay> {
  const lender = firstScenes.includes(scene)
    ? scene
    : firstScenes.find(({ id }) => id === 'health');
  const file = new URL(`../1/replays/${lender.id}.replay.json`, import.meta.url);
  return readReplay(lender, readFileSync(file, 'utf8'));
}

export function recordScenes(): void {
  for (const scene of scenes) {
    const { ticks, start, inputsAt } = inputsFor(scene);
    const sim = createSim(scene, { seed: start.seed, record: true });
    while (sim.tick < ticks) {
      if (sim.tick === ticks - TICKS_AFTER_SAVE) {
        const unrecorded = createSim(scene, { ...sim.start, from: sim.snapshot() });
        keep(`saves/${scene.id}.save`, unrecorded.save());
      }
      sim.step(inputsAt(sim.tick + 1));
    }
    keep(`replays/${scene.id}.replay.json`, sim.replay());
  }
}

export function recordFormats(): void {
  const data = { dishes: ['pan', 'piña 🍍', '"pie"'] };
  const start = { seed: 5, players: 3, options: { level: 2 }, data, record: true };
  const whole = playAtRandom(createSim(picnic, start), 70);
  whole.retune({ guest: { speed: 90 }, prices: [2, 3, 4] });
  playAtRandom(whole, 100, 2);
  keep('formats/picnic.save', whole.save());
  const later = createSim(picnic, { ...start, from: whole.snapshot() });
  keep('formats/from-the-start.replay.json', playAtRandom(whole, 180, 3).replay());
  keep('formats/from-a-save.replay.json', playAtRandom(later, 180, 3).replay());
  const replay = readReplay(picnic, whole.replay());
  const timeline = createTimeline(createSim(picnic, replay.start), { replay });
  keep('formats/traced.replay.json', withTrace(whole.replay(), momentsOf(timeline, 175)));
}
