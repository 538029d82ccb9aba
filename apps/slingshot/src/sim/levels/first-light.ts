import { box, hill, type Level, roof, room, stack } from './level';

/** A cottage that any fair shot knocks into the lookout behind it. */
export const firstLight: Level = {
  par: 1,
  knoll: 70,
  width: 1280,
  land: [hill(720, 1130, 30, 70)],
  blocks: [
    ...room('wood', 830, 30),
    ...room('wood', 830, 130),
    roof('wood', 830, 230),
    box('ice', 740, 30),
    ...stack('wood', 970, 30, 3),
    ...stack('wood', 1060, 30, 2),
    roof('ice', 1060, 118, 60),
  ],
  enemies: [
    { x: 830, base: 30 },
    { x: 830, base: 130 },
    { x: 970, base: 162 },
  ],
};
