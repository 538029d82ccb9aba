import { hill, type Level, roof, room } from './level';

/** Two stone towers on narrow crags. Drop a balloon down the gap and both go over. */
export const elbowRoom: Level = {
  special: 'balloon',
  par: 1,
  knoll: 130,
  width: 1280,
  land: [hill(750, 1090, 110, 24), hill(560, 575, 200, 45)],
  blocks: [
    ...room('stone', 816, 110),
    ...room('stone', 816, 210),
    roof('stone', 816, 310),
    ...room('stone', 1024, 110),
    ...room('stone', 1024, 210),
    ...room('stone', 1024, 310),
    roof('wood', 1024, 410),
  ],
  enemies: [
    { x: 816, base: 110 },
    { x: 816, base: 210 },
    { x: 1024, base: 110 },
    { x: 1024, base: 210 },
    { x: 1024, base: 310 },
  ],
};
