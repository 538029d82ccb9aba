import { at, island, type Level, post, stack } from './level';

/** The cave opens away from the sling. A plain star gets in only by rolling back off the bank. */
export const roundTheBack: Level = {
  special: 'homing',
  par: 2,
  knoll: 70,
  width: 1280,
  land: [
    [at(640, 230), at(700, 230), at(720, 0), at(570, 0)],
    [at(630, 262), at(880, 262), at(868, 232), at(800, 208), at(640, 200)],
    [at(1260, 130), at(1700, 130), at(1700, 0), at(1040, 0)],
    island(1080, 1210, 400),
  ],
  blocks: [
    ...stack('stone', 665, 262, 2),
    ...stack('wood', 712, 262, 1),
    post('ice', 850, 0),
    post('stone', 1100, 400),
  ],
  enemies: [
    { x: 765, base: 0 },
    { x: 850, base: 80 },
    { x: 800, base: 262 },
    { x: 1160, base: 400 },
  ],
};
