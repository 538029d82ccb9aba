import type { ReadonlyWorld } from '@playhead/core';
import type { Banner, Credit, Ending, HudItem } from '@playhead/shell';
import lifeIcon from '../../assets/life.svg';
import type { AsteroidsStatus } from '../sim/status';

export const hud: HudItem<AsteroidsStatus>[] = [
  { label: 'Score', place: 'left', value: ({ score }) => score },
  { label: 'Wave', place: 'centre', value: ({ wave }) => wave },
  { label: 'Lives', place: 'right', icons: ({ lives }) => Array(lives).fill(lifeIcon) },
];

const GOAL_SECONDS = 3.5;

export function banner(
  { asteroids, lives, wave }: AsteroidsStatus,
  world: ReadonlyWorld,
): Banner | undefined {
  if (world.time < GOAL_SECONDS) return { text: 'Shoot every rock, and touch none' };
  if (asteroids > 0 || lives === 0) return undefined;
  return { title: `Wave ${wave + 1}`, text: 'More rocks, and faster' };
}

export function ending({ wave }: AsteroidsStatus): Ending {
  return { lines: [`You reached wave ${wave}.`] };
}

export const howToPlay = [
  'Shoot every asteroid to clear the wave. Large ones break into smaller, faster ones, worth 20, 50 and 100 points.',
  'Your ship flies the way it points. Whatever leaves by one edge returns by the opposite one.',
  'Wide saucers spray bullets all round and are worth 200. Small, spiked ones aim at you and are worth 1,000.',
  'You have three lives. A new ship is safe while it blinks.',
];

export const credits: Credit[] = [
  { name: 'Oxanium', by: 'Severin Meyer', licence: 'OFL-1.1' },
  { name: 'Art, music and sound', by: 'The Playhead contributors', licence: 'MIT' },
];
