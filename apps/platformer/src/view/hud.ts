import type { ReadonlyWorld } from '@playhead/core';
import type { Banner, Credit, Ending, HudItem } from '@playhead/shell';
import heart from '../../assets/heart.svg';
import { caveOf, Visit } from '../sim/components';
import type { BeagleStatus } from '../sim/status';

const CAVE_NAMES = {
  moon: 'Moon Burrows',
  crystal: 'Crystal Hollows',
  jungle: 'Alien Jungle',
  ice: 'Comet Ice',
};
const BANNER_SECONDS = 1.8;
/** The first cave's banner gives the goal, which takes longer to read. */
const GOAL = { text: 'Find the kennel at the bottom of the cave', seconds: 4 };
/** It follows the goal, with what the list of controls leaves out. */
const TIP = { text: 'Jump again in the air. Land on aliens, or dash through them.', until: 9 };

export const hud: HudItem<BeagleStatus>[] = [
  { label: 'Hearts', place: 'left', icons: ({ hearts }) => Array(hearts).fill(heart) },
  { label: 'Score', place: 'centre', value: ({ score }) => score },
  { label: 'Level', place: 'right', value: ({ level }) => level },
];

export function banner({ level }: BeagleStatus, world: ReadonlyWorld): Banner | undefined {
  const name = { text: CAVE_NAMES[caveOf(world).level.tileSet], seconds: BANNER_SECONDS };
  const { startedAt } = world.resource(Visit);
  const { text, seconds } = startedAt === 0 ? GOAL : name;
  if (world.time - startedAt <= seconds) return { title: `Level ${level}`, text };
  return startedAt === 0 && world.time < TIP.until ? { text: TIP.text } : undefined;
}

export function ending({ level }: BeagleStatus): Ending {
  return { lines: [`You sniffed your way to level ${level}.`] };
}

export const howToPlay = [
  'Find the glowing kennel at the bottom of each cave. There is no way back up a shaft, so sniff around before you drop.',
  'Hold Jump to go higher, and press it again in the air. A dash carries you further.',
  'Land on aliens or dash through them. Any other touch costs a heart; some aliens drop one.',
  'A biscuit is worth 1, a bone 5, a ball 15 and a star 50.',
  'Retry puts the cave and your score back as they were, but not your hearts.',
];

export const credits: Credit[] = [
  { name: 'Jersey 10', by: 'The Soft Type Project Authors', licence: 'OFL-1.1' },
  { name: 'Matter.js', by: 'Liam Brummitt and contributors', licence: 'MIT' },
  { name: 'Art, music and sound', by: 'The Playhead contributors', licence: 'MIT' },
];
