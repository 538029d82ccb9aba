import { option, type RunSettings } from '@playhead/core';
import { bigBang } from './big-bang';
import { elbowRoom } from './elbow-room';
import { farFarAway } from './far-far-away';
import { firstLight } from './first-light';
import { hardHeads } from './hard-heads';
import { hill, type Land, type Level } from './level';
import { moonBounce } from './moon-bounce';
import { pinwheel } from './pinwheel';
import { roundTheBack } from './round-the-back';
import { starfall } from './starfall';
import { threeWishes } from './three-wishes';

export const LEVELS: readonly Level[] = [
  firstLight,
  bigBang,
  threeWishes,
  roundTheBack,
  moonBounce,
  hardHeads,
  pinwheel,
  farFarAway,
  elbowRoom,
  starfall,
];

export const options = { level: option({ min: 1, max: LEVELS.length }) };

export function levelOf(settings: RunSettings): Level {
  return LEVELS[settings.option(options.level) - 1];
}

/** Everything solid that stands above the ground, the sling's knoll included. */
export function landOf({ knoll, land }: Level): Land[] {
  return [hill(-560, 250, knoll, knoll + 20), ...land];
}
