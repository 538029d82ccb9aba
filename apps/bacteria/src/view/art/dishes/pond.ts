import { ellipsePath, strokePath } from '@playhead/render';
import { palette } from '../../palette';
import { allRound, type Brush } from '../brush';
import type { DishLook } from './look';
import { boatDiatom, radiolarian, starDiatom, volvox } from './plankton';

const { glass } = palette;

function paintReticle(brush: Brush): void {
  for (const radius of [90, 180]) strokePath(brush, ellipsePath(0, 0, radius), `${glass}14`, 1);
  allRound(brush, 4, () => {
    strokePath(brush, 'M14 0H200', `${glass}20`, 1);
    for (let x = 18; x < 200; x += 18) strokePath(brush, `M${x} -3v6`, `${glass}30`, 1);
  });
}

/** Pond water under a blue lamp. */
export const pond: DishLook = {
  glass,
  glow: '#3dc4ff',
  lamp: ['#17688c', '#0d3559', '#0a1533'],
  agar: ['#0f4660', '#092c44', '#05172a', '#04101b', '#0b3147'],
  metal: ['#23465c', '#10222f', '#08131c', '#142b3a'],
  floaters: [
    ['#7fd8ff', radiolarian],
    ['#ffd9a0', boatDiatom],
    ['#b9a4ff', starDiatom],
    ['#7ff5d0', volvox],
  ],
  crowd: 29,
  weather: { speck: 'spark', tint: glass, count: 30, speed: [3, 12] },
  paintFloor: paintReticle,
};
