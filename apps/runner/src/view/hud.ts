import type { ReadonlyWorld } from '@playhead/core';
import type { Banner, Credit, Ending, HudItem } from '@playhead/shell';
import { Cheating } from '../sim/components';
import type { RunnerStatus } from '../sim/status';
import { refusals } from '../sim/timers';
import { Tuning } from '../sim/tuning';
import { text } from './words/text';

/** Health, score and ability. The meter is full when the shock wave can be paid for. */
export const hud: HudItem<RunnerStatus>[] = [
  { label: text('hud.health'), place: 'left', value: (status) => status.health },
  {
    label: text('hud.ability'),
    place: 'left',
    value: (status) => status.ability,
    meter: (status, world) => status.ability / world.tuning(Tuning).special.cost,
  },
  { label: text('hud.score'), place: 'right', value: (status) => status.score },
];

/** Says why a move didn't happen; and, while the road is still empty, how to score. */
export function banner(status: RunnerStatus, world: ReadonlyWorld): Banner | undefined {
  const { jump, special, road } = world.tuning(Tuning);
  if (world.timeLeft(refusals.jump) > 0 && status.ability < jump.cost) {
    return { text: text('banner.noJump', { count: jump.cost }) };
  }
  if (world.timeLeft(refusals.special) > 0 && status.ability < special.cost) {
    return {
      text: text('banner.noSpecial', { cost: special.cost, ability: status.ability }),
    };
  }
  if (world.time >= road.emptyTime) return undefined;
  return { text: text('banner.opening', { cost: jump.cost }) };
}

/** What Game Over says beside the score. */
export function ending(status: RunnerStatus): Ending {
  return { lines: [text('ending.distance', { metres: Math.floor(status.distance) })] };
}

/** The rules. */
export const howToPlay = [
  text('rule.score'),
  text('rule.health'),
  text('rule.ability'),
  text('rule.orbs'),
];

/** What the game uses besides the framework. */
export const credits: Credit[] = [
  { name: 'Exo 2', by: text('credits.font'), licence: 'OFL-1.1' },
  { name: text('credits.art'), by: text('credits.contributors'), licence: 'MIT' },
];

/** A run that used a cheat sets none. */
export function setsRecord(_: RunnerStatus, world: ReadonlyWorld): boolean {
  return !world.resource(Cheating).hasCheated;
}
