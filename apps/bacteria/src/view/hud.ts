import type { ReadonlyWorld } from '@playhead/core';
import type { Device } from '@playhead/input';
import type { Credit, Ending, HudItem } from '@playhead/shell';
import heart from '../../assets/heart.svg';
import type { BacteriaStatus } from '../sim/status';
import { options } from '../sim/tuning';

/** The scores that earn a second and a third star. */
const STAR_SCORES = [200, 350];

const HOW_TO_INJECT: Record<Device, string> = {
  keyboard: 'Click a colony (or arrows and Space)',
  touch: 'Tap a colony',
  gamepad: 'Aim with the stick and press A',
};

/** The figures round the edge of the screen. */
export const hud: readonly HudItem<BacteriaStatus>[] = [
  { label: 'Score', value: ({ score }) => score },
  { label: 'Infection', value: ({ infection }) => infection },
  { label: 'Level', place: 'bottom', value: (_, world) => world.option(options.level) },
  { label: 'Lives', place: 'right', icons: ({ lives }) => Array(lives).fill(heart) },
];

/** One line of help, for the quiet seconds at the start of the first level. */
export function hint(_: BacteriaStatus, world: ReadonlyWorld, device: Device): string | undefined {
  if (world.option(options.level) > 1 || world.time > 6) return undefined;
  return `${HOW_TO_INJECT[device]} before it bursts. Bigger pays more.`;
}

/** One star for a clean dish, and up to two more for nerve. */
export function stars({ score }: BacteriaStatus): number {
  return 1 + STAR_SCORES.filter((needed) => score >= needed).length;
}

/** Says how the round ended, and what to try next. */
export function ending({ phase, lives, score, infection }: BacteriaStatus): Ending {
  const rival = `The infection scored ${infection}.`;
  if (phase === 'lost') {
    const cause =
      lives === 0 ? 'Two colonies burst.' : 'The dish is clean, but your score is below 0.';
    return { lines: [cause, rival] };
  }
  const next = STAR_SCORES.find((needed) => score < needed);
  const advice = next ? `Wait longer: ${next} points earn another star.` : 'Nerves of steel.';
  return { title: 'Dish Clean!', lines: [advice, rival] };
}

/** The rules, for How to Play. */
export const howToPlay = [
  'Inject a colony to destroy it. The bigger it has grown, the more it scores.',
  'A colony bursts at 30 degrees wide, for 20 points and a life. It turns the rim red first. Two bursts lose the round.',
  'Colonies that touch merge, so close neighbours can burst long before the rest.',
  'Each injection spreads a ring of poison. Colonies that it reaches score nothing.',
  'A miss costs 20 points. Clear the dish with a score of 0 or more to win.',
];

/** What the game uses besides the framework. */
export const credits: Credit[] = [
  { name: 'Fredoka', by: 'The Fredoka Project Authors', licence: 'OFL-1.1' },
  { name: 'Art, music and sound', by: 'The Playhead contributors', licence: 'MIT' },
];
