import { box, hill, island, type Level, roof, room, stack } from './level';

/** Every grump is walled in stone, along one arc: fly close and let the beams reach in. */
export const pinwheel: Level = {
  special: 'laser',
  par: 2,
  knoll: 70,
  width: 1280,
  land: [hill(560, 700, 120, 60), hill(830, 970, 60, 40), island(840, 1000, 430)],
  blocks: [
    ...room('stone', 630, 120),
    roof('stone', 630, 220),
    ...room('stone', 900, 60),
    box('stone', 872, 160),
    box('stone', 928, 160),
    ...room('stone', 920, 430),
    ...stack('stone', 1050, 0, 3),
    ...room('stone', 1140, 0),
    ...room('stone', 1140, 100),
    roof('stone', 1140, 200),
  ],
  enemies: [
    { x: 630, base: 120 },
    { x: 900, base: 60 },
    { x: 920, base: 430 },
    { x: 1140, base: 0 },
    { x: 1140, base: 100 },
  ],
};
