import { box, hill, type Level, roof, room } from './level';

/** Stone stops a plain star dead. A bomb in either yard reaches through the walls. */
export const bigBang: Level = {
  special: 'bomb',
  par: 2,
  knoll: 70,
  width: 1280,
  land: [hill(560, 580, 150, 50), hill(985, 1240, 110, 40)],
  blocks: [
    ...room('stone', 720, 0),
    ...room('stone', 850, 0),
    ...room('wood', 785, 100, 'stone'),
    roof('wood', 785, 200),
    ...room('stone', 1050, 110),
    ...room('stone', 1175, 110),
    ...room('wood', 1112, 210, 'stone'),
    box('stone', 1076, 310),
    box('stone', 1148, 310),
  ],
  enemies: [
    { x: 720, base: 0 },
    { x: 850, base: 0 },
    { x: 785, base: 100 },
    { x: 1050, base: 110 },
    { x: 1175, base: 110 },
    { x: 1112, base: 210 },
  ],
};
