import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { Banner, Credit, Ending, HudItem } from '@playhead/shell';
import { secondsTo } from '../sim/course';
import { legAt, noveltyOf, startOfLeg } from '../sim/legs';
import type { RunnerStatus } from '../sim/status';
import { setsRecord } from '../sim/status';
import { doubling, refusals } from '../sim/timers';
import { Tuning } from '../sim/tuning';
import { moodOf } from './districts/moods';
import { text } from './words/text';

/** How long a leg's name, and what is new in it, stay up. */
const WELCOME_SECONDS = 5;

/** How much of its leg the sphere has covered, from 0 to 1. */
function shareOfLeg({ distance }: RunnerStatus, world: ReadonlyWorld): number {
  const leg = legAt(world, distance);
  const [start, end] = [startOfLeg(world, leg), startOfLeg(world, leg + 1)];
  return (distance - start) / (end - start);
}

function nameOfLeg(leg: number): LocalText {
  return text(`place.${moodOf(leg).name}`);
}

/**
 * Ability's meter is full when the shock wave can be paid for, and distance's at the next gate. The
 * theme hides an entry whose value is empty.
 */
export const hud: HudItem<RunnerStatus>[] = [
  { label: text('hud.health'), place: 'left', value: (status) => status.health },
  {
    label: text('hud.ability'),
    place: 'left',
    value: (status) => status.ability,
    meter: (status, world) => status.ability / world.tuning(Tuning).special.cost,
  },
  {
    label: text('hud.distance'),
    place: 'right',
    value: ({ distance }) => text('hud.metres', { metres: 10 * Math.floor(distance / 10) }),
    meter: shareOfLeg,
  },
  { label: text('hud.score'), place: 'right', value: (status) => status.score },
  {
    label: text('hud.star'),
    place: 'bottom',
    value(_, world): LocalText {
      const seconds = Math.ceil(world.timeLeft(doubling));
      return seconds > 0 ? text('hud.doubled', { seconds }) : '';
    },
  },
  {
    label: text('hud.record'),
    place: 'bottom',
    value: (status, world) => (setsRecord(status, world) ? '' : text('hud.cheated')),
  },
];

function welcome({ distance }: RunnerStatus, world: ReadonlyWorld): Banner | undefined {
  const leg = legAt(world, distance);
  if (leg === 0 || -secondsTo(world, startOfLeg(world, leg)) > WELCOME_SECONDS) return undefined;
  const lesson = world.rules >= 2 ? text(`new.${noveltyOf(leg) ?? 'everything'}`) : undefined;
  return { title: nameOfLeg(leg), text: lesson };
}

/** Says why a move didn't happen; how to score, while the road is empty; and what a leg brings. */
export function banner(status: RunnerStatus, world: ReadonlyWorld): Banner | undefined {
  const { jump, special, road } = world.tuning(Tuning);
  if (world.timeLeft(refusals.jump) > 0 && status.ability < jump.cost) {
    return { text: text('banner.noJump', { count: jump.cost }) };
  }
  if (world.timeLeft(refusals.special) > 0 && status.ability < special.cost) {
    return { text: text('banner.noSpecial', { cost: special.cost, ability: status.ability }) };
  }
  if (world.time >= road.emptyTime) return welcome(status, world);
  return { text: text('banner.opening', { cost: jump.cost }) };
}

/** What Game Over says beside the score. */
export function ending(
  { distance }: RunnerStatus,
  world: ReadonlyWorld,
  nextMission?: LocalText,
): Ending {
  const place = nameOfLeg(legAt(world, distance));
  const journey = text('ending.distance', { metres: Math.floor(distance), place });
  return { lines: nextMission ? [journey, nextMission] : [journey] };
}

/** The rules. */
export const howToPlay = [
  text('rule.score'),
  text('rule.health'),
  text('rule.ability'),
  text('rule.orbs'),
  text('rule.nearMiss'),
  text('rule.gates'),
  text('rule.missions'),
];

/** What the game uses besides the framework. */
export const credits: Credit[] = [
  { name: 'Exo 2', by: text('credits.font'), licence: 'OFL-1.1' },
  { name: text('credits.art'), by: text('credits.contributors'), licence: 'MIT' },
];
