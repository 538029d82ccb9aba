import type { ReadonlyWorld } from '@playhead/core';
import type { Banner, Credit, Ending, HudItem } from '@playhead/shell';
import { Cheating } from '../sim/components';
import type { RunnerStatus } from '../sim/status';
import { refusals } from '../sim/timers';
import { Tuning } from '../sim/tuning';

/** Health, score and ability. The meter is full when the shock wave can be paid for. */
export const hud: HudItem<RunnerStatus>[] = [
  { label: 'Health', place: 'left', value: (status) => status.health },
  {
    label: 'Ability',
    place: 'left',
    value: (status) => status.ability,
    meter: (status, world) => status.ability / world.tuning(Tuning).special.cost,
  },
  { label: 'Score', place: 'right', value: (status) => status.score },
];

/** Says why a move didn't happen; and, while the road is still empty, how to score. */
export function banner(status: RunnerStatus, world: ReadonlyWorld): Banner | undefined {
  const { jump, special, road } = world.tuning(Tuning);
  if (world.timeLeft(refusals.jump) > 0 && status.ability < jump.cost) {
    return { text: `A jump needs ${jump.cost} ability point: take a blue orb` };
  }
  if (world.timeLeft(refusals.special) > 0 && status.ability < special.cost) {
    return {
      text: `The shock wave needs ${special.cost} ability points: you have ${status.ability}`,
    };
  }
  if (world.time >= road.emptyTime) return undefined;
  return { text: `Jump obstacles to score. Each jump costs ${jump.cost} ability.` };
}

/** What Game Over says beside the score. */
export function ending(status: RunnerStatus): Ending {
  return { lines: [`You rolled ${Math.floor(status.distance).toLocaleString('en')} m.`] };
}

/** The rules. */
export const howToPlay = [
  'Jump over an obstacle to score 1, 2 or 3: as many lanes as it blocks. Going round scores nothing.',
  'Hitting one costs as much health. At zero the run is over.',
  'A jump costs 1 ability point, so save them for the wide ones. The shock wave costs 5, and clears the road ahead for no score.',
  'A blue orb with a bolt gives 1 ability point. A green one with a heart gives 1 health.',
];

/** What the game uses besides the framework. */
export const credits: Credit[] = [
  { name: 'Orbitron', by: 'The Orbitron Project Authors', licence: 'OFL-1.1' },
  { name: 'Art, music and sound', by: 'The Playhead contributors', licence: 'MIT' },
];

/** A run that used a cheat sets none. */
export function setsRecord(_: RunnerStatus, world: ReadonlyWorld): boolean {
  return !world.resource(Cheating).hasCheated;
}
