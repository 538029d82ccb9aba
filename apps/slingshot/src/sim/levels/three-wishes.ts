import { box, hill, island, type Level, post } from './level';

/** Three shelves, a fan apart: split too early or too late and the outer stars miss. */
export const threeWishes: Level = {
  special: 'multi',
  par: 2,
  knoll: 130,
  width: 1280,
  land: [hill(930, 1180, 50, 60), island(960, 1200, 230), island(990, 1220, 400)],
  blocks: [
    post('ice', 970, 50),
    box('wood', 1040, 50),
    post('wood', 1150, 50),
    post('ice', 995, 230),
    box('wood', 1065, 230),
    post('wood', 1175, 230),
    post('ice', 1020, 400),
    box('wood', 1090, 400),
    post('wood', 1200, 400),
  ],
  enemies: [
    { x: 1040, base: 94 },
    { x: 1065, base: 274 },
    { x: 1090, base: 444 },
    { x: 1102, base: 50 },
    { x: 1127, base: 230 },
    { x: 1152, base: 400 },
  ],
};
