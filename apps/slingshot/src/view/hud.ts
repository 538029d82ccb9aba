import type { ReadonlyWorld } from '@playhead/core';
import type { Device } from '@playhead/input';
import type { Banner, Credit, Ending, HudItem, Levels } from '@playhead/shell';
import { InFlight, Splits } from '../sim/components';
import { LEVELS, levelOf } from '../sim/levels/levels';
import { Round } from '../sim/round';
import { type SlingshotStatus, starScores } from '../sim/status';
import { Tuning } from '../sim/tuning';
import { starUrls } from './art/star-urls';

const CHEERS = ['Stellar!', 'Sweet dreams!', 'Out of this world!', 'Starstruck!', 'Lights out!'];

const AIMING: Record<Device, string> = {
  keyboard: 'Drag back from the sling and let go, or hold Enter and aim with the arrows',
  touch: 'Drag back from the sling, and let go',
  gamepad: 'Hold A, aim with the stick, and let go',
};

const SPLITTING: Record<Device, string> = {
  keyboard: 'Space or a click splits it in flight',
  touch: 'Tap to split it in flight',
  gamepad: 'X splits it in flight',
};

function cheerOf(world: ReadonlyWorld): string {
  return CHEERS[Math.floor(world.resource(Round).cheer * CHEERS.length)];
}

function summaryOf({ score, seconds }: SlingshotStatus): string {
  return `${score.toLocaleString('en')} points in ${seconds.toFixed(1)} seconds`;
}

export const hud: HudItem<SlingshotStatus>[] = [
  { label: 'Stars', icons: ({ ammo }) => ammo.map((kind) => starUrls[kind]) },
  { label: 'Grumps', place: 'centre', value: ({ enemies }) => enemies },
  { label: 'Score', place: 'right', value: ({ score }) => score },
];

export const levels: Levels<SlingshotStatus> = {
  select: true,
  name: (level) => LEVELS[level - 1].title,
  stars: ({ stars }) => stars,
  bestNeedsWin: true,
};

/** The level is won from the moment that the cheering starts. */
export function isDecided(_: SlingshotStatus, world: ReadonlyWorld): boolean {
  return world.resource(Round).stage === 'cheer';
}

export function banner(status: SlingshotStatus, world: ReadonlyWorld): Banner | undefined {
  const { stage } = world.resource(Round);
  const { title, line } = levelOf(world);
  if (stage === 'intro') return { title: `${status.level}. ${title}`, text: line };
  return stage === 'cheer' ? { title: cheerOf(world), text: summaryOf(status) } : undefined;
}

export function hint(
  status: SlingshotStatus,
  world: ReadonlyWorld,
  device: Device,
): string | undefined {
  if (world.resource(Round).stage !== 'play') return undefined;
  if (status.usedBoulder) return 'Lindsay-Mode: this run sets no record';
  const isSplitterNext = status.canShoot && status.ammo[0] === 'multi';
  if (isSplitterNext || world.first(Splits, InFlight) !== undefined) return SPLITTING[device];
  if (status.ammo.length < world.tuning(Tuning).ammo.total) return undefined;
  return status.level === 1 ? AIMING[device] : levelOf(world).line;
}

export function ending(status: SlingshotStatus, world: ReadonlyWorld): Ending {
  const { phase, enemies, stars, level, seconds, usedBoulder } = status;
  const mark = usedBoulder ? ['Played in Lindsay-Mode'] : [];
  if (phase === 'lost') {
    const left = enemies === 1 ? 'One grump is' : `${enemies} grumps are`;
    return { title: 'Out of stars', lines: [`${left} still up past bedtime.`, ...mark] };
  }
  const lines = [`${levelOf(world).title}, in ${seconds.toFixed(1)} seconds`];
  if (stars < 3) lines.push(`Next star at ${starScores(world)[stars - 1].toLocaleString('en')}`);
  if (level === LEVELS.length) lines.push('The whole valley sleeps soundly. The end.');
  return { title: cheerOf(world), lines: [...lines, ...mark] };
}

export const howToPlay = [
  'Pull a star back in the sling and let go. A longer pull flies further.',
  'Clear every grump with five stars. A direct hit does it, and so does a falling block or a long drop.',
  'A star sails through ice, slows in wood, and stops at stone. It breaks all three.',
  'Stars to spare are worth the most. A boulder is free, but that run sets no record.',
];

export const credits: Credit[] = [
  { name: 'Grandstander', by: 'The Grandstander Project Authors', licence: 'OFL-1.1' },
  { name: 'Matter.js', by: 'Liam Brummitt and contributors', licence: 'MIT' },
  { name: 'Art, music and sound', by: 'The Playhead contributors', licence: 'MIT' },
];
