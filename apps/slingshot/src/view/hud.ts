import type { ReadonlyWorld } from '@playhead/core';
import { type Device, fillText, type LocalText } from '@playhead/input';
import type { Banner, Ending, HudItem, Levels } from '@playhead/shell';
import { InFlight, Splits } from '../sim/components';
import { LEVELS } from '../sim/levels/levels';
import { Round } from '../sim/round';
import { type SlingshotStatus, starScores } from '../sim/status';
import { Tuning } from '../sim/tuning';
import { starUrls } from './art/star-urls';
import { levelLine, levelTitle } from './texts/levels';
import { AIMING, CHEERS, NAMES, SPLITTING, TEXTS } from './texts/play';

function cheerOf(world: ReadonlyWorld): LocalText {
  return CHEERS[Math.floor(world.resource(Round).cheer * CHEERS.length)];
}

/** To a tenth of a second, even where that is 0. */
function timeOf({ seconds }: SlingshotStatus): LocalText {
  return { en: seconds.toFixed(1), es: seconds.toFixed(1).replace('.', ',') };
}

export const hud: HudItem<SlingshotStatus>[] = [
  { label: NAMES.stars, icons: ({ ammo }) => ammo.map((kind) => starUrls[kind]) },
  { label: NAMES.grumps, place: 'centre', value: ({ enemies }) => enemies },
  { label: NAMES.score, place: 'right', value: ({ score }) => score },
];

export const levels: Levels<SlingshotStatus> = {
  select: true,
  name: levelTitle,
  stars: ({ stars }) => stars,
  bestNeedsWin: true,
};

/** The level is won from the moment that the cheering starts. */
export function isDecided(_: SlingshotStatus, world: ReadonlyWorld): boolean {
  return world.resource(Round).stage === 'cheer';
}

export function banner(status: SlingshotStatus, world: ReadonlyWorld): Banner | undefined {
  const { stage } = world.resource(Round);
  const { level, score } = status;
  if (stage === 'intro') {
    const title = fillText(TEXTS.numbered, { level, title: levelTitle(level) });
    return { title, text: levelLine(level) };
  }
  if (stage !== 'cheer') return undefined;
  return { title: cheerOf(world), text: fillText(TEXTS.summary, { score, time: timeOf(status) }) };
}

export function hint(
  status: SlingshotStatus,
  world: ReadonlyWorld,
  device: Device,
): LocalText | undefined {
  if (world.resource(Round).stage !== 'play') return undefined;
  if (status.usedBoulder) return TEXTS.noRecord;
  const isSplitterNext = status.canShoot && status.ammo[0] === 'multi';
  if (isSplitterNext || world.first(Splits, InFlight) !== undefined) return SPLITTING[device];
  if (status.ammo.length < world.tuning(Tuning).ammo.total) return undefined;
  return status.level === 1 ? AIMING[device] : levelLine(status.level);
}

export function ending(status: SlingshotStatus, world: ReadonlyWorld): Ending {
  const { phase, enemies, stars, level, usedBoulder } = status;
  const mark = usedBoulder ? [TEXTS.lindsay] : [];
  if (phase === 'lost') {
    return { title: TEXTS.lost, lines: [fillText(TEXTS.stillUp, { count: enemies }), ...mark] };
  }
  const lines = [fillText(TEXTS.wonIn, { title: levelTitle(level), time: timeOf(status) })];
  if (stars < 3) lines.push(fillText(TEXTS.nextStar, { score: starScores(world)[stars - 1] }));
  if (level === LEVELS.length) lines.push(TEXTS.theEnd);
  return { title: cheerOf(world), lines: [...lines, ...mark] };
}
