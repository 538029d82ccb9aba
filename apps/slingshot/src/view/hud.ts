import type { ReadonlyWorld } from '@playhead/core';
import { type Device, fillText, type LocalText } from '@playhead/input';
import type { Banner, Ending, HudItem, Levels, Shell } from '@playhead/shell';
import { InFlight, Splits } from '../sim/components';
import { customLevelOf, LEVELS, LEVELS_IN_A_WORLD, levelOf, options } from '../sim/levels/levels';
import { Round, shotsTaken } from '../sim/round';
import { type SlingshotStatus, setsRecord, starScores } from '../sim/status';
import { starUrls } from './art/star-urls';
import { levelLine, levelTitle } from './texts/levels';
import { AIMING, ASLEEP, CHEERS, NAMES, SKIPPING, SPLITTING, TEXTS } from './texts/play';

type Progress = ReturnType<Shell['progress']>;

function cheerOf(world: ReadonlyWorld): LocalText {
  return CHEERS[Math.floor(world.resource(Round).cheer * CHEERS.length)];
}

/** To a tenth of a second, even where that is 0. */
function timeOf({ seconds }: SlingshotStatus): LocalText {
  return { en: seconds.toFixed(1), es: seconds.toFixed(1).replace('.', ',') };
}

/** The title of the run's level, whoever made it. */
function titleOf(world: ReadonlyWorld): LocalText {
  const custom = customLevelOf(world);
  return custom ? custom.title.trim() || TEXTS.untitled : levelTitle(world.option(options.level));
}

/** The title, after the level's number if it has one. */
export function headingOf(world: ReadonlyWorld): LocalText {
  const [level, title] = [world.option(options.level), titleOf(world)];
  return customLevelOf(world) ? title : fillText(TEXTS.numbered, { level, title });
}

export const hud: HudItem<SlingshotStatus>[] = [
  { label: NAMES.stars, icons: ({ ammo }) => ammo.map((kind) => starUrls[kind]) },
  { label: NAMES.grumps, place: 'centre', value: ({ enemies }) => enemies },
  { label: NAMES.score, place: 'right', value: ({ score }) => score },
];

export const levels: Levels<SlingshotStatus> = {
  select: true,
  name: levelTitle,
  // The ending shows only stars that are kept.
  stars: ({ stars, usedBoulder }) => (usedBoulder ? 0 : stars),
};

/** The level is won from the moment that the cheering starts. */
export function isDecided(_: SlingshotStatus, world: ReadonlyWorld): boolean {
  return world.resource(Round).stage === 'cheer';
}

export function banner(status: SlingshotStatus, world: ReadonlyWorld): Banner | undefined {
  const { stage } = world.resource(Round);
  const { level, score, isCustom } = status;
  if (stage === 'intro')
    return { title: headingOf(world), text: isCustom ? undefined : levelLine(level) };
  if (stage !== 'cheer') return undefined;
  return { title: cheerOf(world), text: fillText(TEXTS.summary, { score, time: timeOf(status) }) };
}

export function hint(
  status: SlingshotStatus,
  world: ReadonlyWorld,
  device: Device,
): LocalText | undefined {
  const { stage } = world.resource(Round);
  if (stage === 'intro' && levelOf(world).tour && world.rules > 1) return SKIPPING[device];
  if (stage !== 'play') return undefined;
  if (status.usedBoulder) return TEXTS.noRecord;
  const isSplitterNext = status.canShoot && status.ammo[0] === 'multi';
  if (isSplitterNext || world.first(Splits, InFlight) !== undefined) return SPLITTING[device];
  if (shotsTaken(world) > 0 || (status.loaded && status.level > 1)) return undefined;
  return status.level === 1 || status.isCustom ? AIMING[device] : levelLine(status.level);
}

/** What a win has completed: the whole game, one world, or nothing yet. */
function milestoneOf(level: number, progress: Progress): LocalText[] {
  const { world } = LEVELS[level - 1];
  const unwon = LEVELS.filter((_, i) => !progress[i + 1]);
  if (unwon.length === 0) return [TEXTS.theEnd];
  if (unwon.every((other) => other.world !== world)) return [ASLEEP[world]];
  const count = unwon.filter((other) => other.world === world).length;
  return level % LEVELS_IN_A_WORLD === 0 ? [fillText(TEXTS.levelsLeft, { count })] : [];
}

/** `progress` has this win in it already. */
export function ending(
  status: SlingshotStatus,
  world: ReadonlyWorld,
  progress: Progress = {},
): Ending {
  const { phase, enemies, stars, level, usedBoulder, isCustom } = status;
  const mark = usedBoulder ? [TEXTS.lindsay] : [];
  if (phase === 'lost') {
    const advice = isCustom ? [] : [levelLine(level)];
    return {
      title: TEXTS.lost,
      lines: [fillText(TEXTS.stillUp, { count: enemies }), ...advice, ...mark],
    };
  }
  const lines: LocalText[] = [
    fillText(TEXTS.wonIn, { title: titleOf(world), time: timeOf(status) }),
  ];
  if (setsRecord(status)) {
    if (stars < 3) lines.push(fillText(TEXTS.nextStar, { score: starScores(world)[stars - 1] }));
    lines.push(...milestoneOf(level, progress));
  }
  return { title: cheerOf(world), lines: [...lines, ...mark] };
}
