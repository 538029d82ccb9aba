import { at, hill, type Level, roof, room, stack } from './level';

/** Three outposts beyond the edge of the screen, each top-heavy enough for one good hit. */
export const farFarAway: Level = {
  par: 3,
  knoll: 110,
  width: 2300,
  power: 1.32,
  tour: [at(1120, 190), at(1600, 300), at(2080, 230)],
  land: [hill(1020, 1230, 50, 90), hill(1520, 1690, 170, 130), hill(1960, 2220, 60, 70)],
  blocks: [
    ...room('wood', 1120, 50),
    ...room('ice', 1120, 150, 'wood'),
    roof('wood', 1120, 250),
    ...room('wood', 1600, 170),
    ...stack('wood', 1600, 270, 2),
    ...room('wood', 2030, 60),
    ...room('wood', 2152, 60),
    ...room('ice', 2091, 160, 'wood'),
    ...room('wood', 2091, 260),
    roof('stone', 2091, 360),
  ],
  enemies: [
    { x: 1120, base: 150 },
    { x: 1600, base: 358 },
    { x: 2091, base: 160 },
    { x: 2091, base: 260 },
  ],
};
