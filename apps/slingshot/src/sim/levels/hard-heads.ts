import { ball, beam, box, hill, island, type Level, room, stack } from './level';

/** Five stars are too few to wear every shield down, so the stones overhead must do it. */
export const hardHeads: Level = {
  par: 3,
  knoll: 100,
  width: 1280,
  land: [
    hill(630, 680, 70, 26),
    hill(880, 925, 90, 24),
    hill(1130, 1240, 170, 60),
    island(700, 880, 540, 50),
  ],
  blocks: [
    { ...beam('wood', 790, 300, 160), hangsFrom: 505 },
    box('stone', 742, 320),
    box('stone', 790, 320),
    box('stone', 838, 320),
    box('stone', 766, 364),
    box('stone', 814, 364),
    ...room('ice', 1010, 0, 'wood'),
    ...room('ice', 1010, 100, 'wood'),
    box('stone', 984, 200),
    box('stone', 1036, 200),
    beam('wood', 1010, 244),
    ball('stone', 1010, 264),
    ...stack('wood', 1180, 170, 3),
  ],
  enemies: [
    { x: 780, base: 0, shield: 3 },
    { x: 1010, base: 0, shield: 2 },
    { x: 1180, base: 302, shield: 2 },
  ],
};
