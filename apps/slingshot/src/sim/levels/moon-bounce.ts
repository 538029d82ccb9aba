import { at, box, hill, island, type Level, roof, room } from './level';

/** A cliff and a lid hide the house: bank the shot off the far bumper, past the near one. */
export const moonBounce: Level = {
  par: 2,
  knoll: 100,
  width: 1280,
  land: [hill(640, 710, 170, 30), island(700, 930, 250, 60)],
  blocks: [
    ...room('ice', 860, 0, 'wood'),
    ...room('ice', 990, 0, 'wood'),
    roof('ice', 990, 100, 60),
    box('wood', 750, 250),
  ],
  enemies: [
    { x: 860, base: 0 },
    { x: 990, base: 0 },
    { x: 860, base: 100 },
    { x: 840, base: 250 },
  ],
  barriers: [
    { length: 120, angle: Math.PI / 2, points: [at(520, 130), at(520, 500)], seconds: 2 },
    { length: 240, angle: Math.PI / 2 - 0.06, points: [at(1140, 150), at(1160, 310)], seconds: 2 },
  ],
};
