import type { NumberedLevel } from '../format/level';
import {
  at,
  ball,
  beam,
  box,
  bridge,
  grump,
  hill,
  hinge,
  hung,
  island,
  keg,
  land,
  line,
  pendulum,
  post,
  roof,
  room,
  stack,
  swing,
} from './kit';

const usual = { world: 'peaks', width: 1280 } as const;

/** Three stones hang over three grumps, and one flight can cut every rope. */
const looseEnds: NumberedLevel = {
  ...usual,
  par: 1,
  knoll: 150,
  pieces: [
    hill(600, 640, 210, 40),
    island(700, 1080, 570, 64),
    ...hung(ball('stone', 770, 290, 60), 535),
    ...hung(ball('stone', 890, 250, 60), 515),
    ...hung(ball('stone', 1010, 190, 60), 535),
    grump(770, 0),
    grump(890, 0),
    grump(1010, 0),
    ...stack('ice', 830, 0, 2),
    ...stack('ice', 950, 0, 2),
    ...stack('wood', 1130, 0, 3),
    roof('ice', 1130, 132, 60),
  ],
};

/** Break any plank, and what the bridge carries lands on those who hide under it. */
const ricketyCrossing: NumberedLevel = {
  ...usual,
  par: 2,
  knoll: 130,
  pieces: [
    hill(600, 680, 240, 22),
    hill(1040, 1240, 240, 22),
    bridge(680, 1040, 240),
    box('stone', 808, 243),
    grump(860, 241),
    box('stone', 912, 243),
    grump(820, 0),
    grump(900, 0),
    ...room('wood', 1150, 240),
    ...room('ice', 1150, 340, 'wood'),
    roof('wood', 1150, 440),
    grump(1150, 240),
    grump(1150, 340),
  ],
};

/** Each keg is within reach of the next, from the gate to the far tower. */
const fireworks: NumberedLevel = {
  ...usual,
  par: 1,
  knoll: 100,
  pieces: [
    hill(640, 1230, 50, 60),
    ...room('stone', 720, 50),
    grump(720, 50),
    keg(720, 150),
    keg(812, 50),
    ...room('stone', 905, 50),
    ...room('stone', 905, 150),
    roof('stone', 905, 250),
    grump(905, 50),
    keg(905, 150),
    ...stack('stone', 1000, 50, 2),
    keg(1000, 138),
    ...room('stone', 1110, 50),
    ...room('stone', 1110, 150),
    ...room('stone', 1110, 250),
    roof('wood', 1110, 350),
    grump(1110, 50),
    keg(1110, 150),
    grump(1110, 250),
  ],
};

/** An iron floor, hinged at the far end and hung by the near one. Iron walls stop any shot. */
const trapdoor: NumberedLevel = {
  ...usual,
  par: 2,
  knoll: 130,
  pieces: [
    island(640, 900, 520),
    hill(1000, 1030, 120, 30),
    beam('iron', 790, 230, 240),
    hinge(900, 240),
    line('rope', at(680, 240), at(680, 495)),
    post('iron', 722, 250),
    post('iron', 870, 250),
    beam('iron', 796, 330, 180),
    grump(768, 250),
    grump(824, 250),
    beam('iron', 1110, 280, 220),
    hinge(1210, 290),
    post('ice', 1015, 120),
    post('ice', 1015, 200),
    ...room('iron', 1120, 300),
    grump(1120, 300),
  ],
};

/** Cut the tether, and the ball swings through the tower. */
const wreckingBall: NumberedLevel = {
  ...usual,
  par: 2,
  knoll: 110,
  pieces: [
    island(520, 620, 610, 44),
    hill(900, 1200, 170, 26),
    ...pendulum(at(850, 540), at(590, 440)),
    line('rope', at(590, 440), at(570, 585)),
    ...room('stone', 970, 170, 'wood'),
    ...room('wood', 970, 270),
    roof('stone', 970, 370),
    ...room('wood', 1120, 170),
    ...room('ice', 1120, 270, 'wood'),
    roof('wood', 1120, 370),
    grump(970, 170),
    grump(970, 270),
    grump(1120, 170),
    grump(1120, 270),
  ],
};

/** Drop the stone on the near end, and the keg flies up under the rock. */
const seesaw: NumberedLevel = {
  ...usual,
  par: 2,
  knoll: 130,
  pieces: [
    island(620, 780, 580, 50),
    hill(845, 855, 56, 34),
    hill(965, 1005, 70, 14),
    island(900, 1120, 270, 50),
    hill(1135, 1255, 90, 20),
    beam('iron', 850, 70, 320),
    hinge(850, 80),
    keg(985, 90),
    ...hung(box('stone', 715, 380, 76, 76), 545),
    grump(715, 0),
    ...room('iron', 990, 270),
    roof('iron', 990, 370),
    grump(990, 270),
    ...room('ice', 1195, 90, 'wood'),
    grump(1195, 90),
  ],
};

/** A fan of three stars cuts the ropes of all three houses. */
const hangingVillage: NumberedLevel = {
  ...usual,
  specials: ['multi'],
  par: 2,
  knoll: 150,
  pieces: [
    island(590, 800, 600, 46),
    island(810, 1030, 440, 46),
    island(1040, 1250, 600, 46),
    ...swing(beam('wood', 695, 330, 170), 580),
    ...room('stone', 695, 350),
    grump(695, 350),
    ...swing(beam('wood', 920, 150, 170), 420),
    ...room('stone', 920, 170),
    grump(920, 170),
    ...swing(beam('wood', 1145, 270, 170), 580),
    ...room('stone', 1145, 290),
    roof('ice', 1145, 390),
    grump(1145, 290),
    grump(920, 440),
    grump(695, 0, 1),
    grump(1145, 0, 1),
  ],
};

/** Two bridges and a mine, each a long throw from the last. */
const longWayOver: NumberedLevel = {
  ...usual,
  specials: ['homing', 'bomb'],
  par: 3,
  knoll: 160,
  width: 2300,
  tour: [at(1060, 200), at(1560, 260), at(2060, 200)],
  pieces: [
    hill(820, 900, 170, 24),
    hill(1220, 1380, 170, 24),
    hill(1700, 1760, 170, 24),
    hill(1900, 2240, 60, 50),
    bridge(900, 1220, 170),
    grump(1060, 173),
    ...room('wood', 1300, 170),
    roof('ice', 1300, 270),
    grump(1300, 170),
    bridge(1380, 1700, 170),
    keg(1540, 173),
    grump(1500, 0),
    grump(1590, 0),
    ...room('stone', 1990, 60),
    ...room('stone', 2150, 60),
    keg(2070, 60),
    beam('wood', 2070, 160, 200),
    ...room('wood', 2070, 180),
    roof('ice', 2070, 280),
    grump(1990, 60),
    grump(2150, 60),
    grump(2070, 180),
  ],
};

/** Each shield has something heavy hanging over it. */
const hardHats: NumberedLevel = {
  ...usual,
  specials: ['laser', 'balloon'],
  par: 3,
  knoll: 100,
  pieces: [
    hill(590, 620, 150, 30),
    island(660, 1240, 590, 70),
    hill(1080, 1230, 110, 24),
    ...swing(beam('ice', 760, 290, 150), 555),
    box('stone', 736, 310),
    box('stone', 784, 310),
    box('stone', 760, 354),
    grump(760, 0, 2),
    ...hung(keg(950, 240), 530),
    ...room('stone', 950, 0),
    grump(950, 0, 1),
    ...hung(ball('iron', 1155, 360, 64), 555),
    ...room('ice', 1155, 110),
    grump(1155, 110, 1),
  ],
};

/** A gate on one rope holds back the ice on the ramp, and the village lies below. */
const avalanche: NumberedLevel = {
  ...usual,
  specials: ['shower', 'bomb'],
  par: 2,
  knoll: 150,
  pieces: [
    land(at(940, 330), at(1250, 470), at(1250, 400), at(960, 300)),
    land(at(880, 330), at(950, 330), at(950, 300), at(890, 304)),
    box('iron', 934, 330, 18, 130),
    hinge(934, 338),
    line('rope', at(934, 450), at(1100, 600)),
    island(1050, 1180, 630, 44),
    ...[0, 1, 2, 3].map((i) => ({
      ...box('ice', 980.5 + 51.1 * i, 351 + 23.08 * i, 56, 56),
      angle: -0.4242,
    })),
    hill(530, 560, 130, 24),
    ...room('wood', 660, 0, 'ice'),
    roof('ice', 660, 100),
    ...room('ice', 790, 0, 'wood'),
    ...room('ice', 790, 100),
    ...room('stone', 975, 0),
    keg(1066, 0),
    ...room('stone', 1160, 0),
    ...room('wood', 1160, 100),
    roof('ice', 1160, 200),
    grump(660, 0),
    grump(790, 0, 1),
    grump(790, 100),
    grump(975, 0),
    grump(975, 100),
    grump(1160, 0),
    grump(1160, 100, 1),
  ],
};

/** The second world: ropes, bridges, kegs and hinges. */
export const peaks = [
  looseEnds,
  ricketyCrossing,
  fireworks,
  trapdoor,
  wreckingBall,
  seesaw,
  hangingVillage,
  longWayOver,
  hardHats,
  avalanche,
];
