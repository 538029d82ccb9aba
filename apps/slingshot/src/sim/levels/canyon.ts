import type { NumberedLevel } from '../format/level';
import {
  at,
  ball,
  beam,
  bridge,
  bumper,
  flier,
  grump,
  hill,
  hung,
  island,
  keg,
  land,
  line,
  pendulum,
  roof,
  room,
  stack,
  swing,
  windmill,
} from './kit';

const usual = { world: 'canyon', width: 1280 } as const;

/** The fliers line up twice in each round. A split star is wide enough to catch them. */
const nightFlight: NumberedLevel = {
  ...usual,
  specials: ['multi'],
  par: 3,
  knoll: 110,
  pieces: [
    hill(760, 900, 110, 20),
    hill(1060, 1220, 190, 24),
    flier(at(700, 300), at(700, 440)),
    flier(at(850, 440), at(850, 300)),
    flier(at(980, 240), at(980, 400)),
    ...room('wood', 830, 110),
    grump(830, 110),
    ...room('wood', 1140, 190),
    roof('wood', 1140, 290),
    grump(1140, 190),
  ],
};

/** The way to the barn is between the sails. */
const tiltingAtWindmills: NumberedLevel = {
  ...usual,
  par: 2,
  knoll: 130,
  pieces: [
    hill(660, 760, 100, 30),
    hill(930, 1240, 60, 40),
    island(820, 1260, 480, 60),
    ...windmill(710, 290, 280),
    ...room('wood', 1010, 60),
    ...room('wood', 1150, 60),
    ...room('wood', 1080, 160),
    roof('wood', 1080, 260),
    keg(1080, 160),
    grump(1010, 60),
    grump(1150, 60),
    ...stack('wood', 1190, 160, 1),
    grump(1190, 204),
  ],
};

/** The draught lifts a flat shot onto the mesa, and throws a high one right over it. */
const updraught: NumberedLevel = {
  ...usual,
  par: 2,
  knoll: 70,
  pieces: [
    hill(900, 1240, 330, 30),
    line('wind', at(700, 0), at(700, 420)),
    ...room('ice', 980, 330, 'wood'),
    ...room('wood', 1150, 330),
    ...room('ice', 1150, 430, 'wood'),
    roof('wood', 980, 430),
    grump(980, 330),
    grump(1150, 330),
    grump(1150, 430),
    flier(at(820, 400), at(820, 520)),
  ],
};

/** The cave has no door but the gate. */
const moonGates: NumberedLevel = {
  ...usual,
  specials: ['basic', 'bomb'],
  par: 3,
  knoll: 100,
  pieces: [
    land(at(730, 330), at(790, 330), at(790, 0), at(690, 0)),
    land(at(720, 380), at(1500, 380), at(1500, 320), at(730, 320)),
    hill(1260, 1500, 330, 14),
    line('gates', at(560, 330), at(860, 230)),
    ...room('ice', 1010, 0, 'wood'),
    ...room('wood', 1150, 0),
    ...room('ice', 1150, 100, 'wood'),
    roof('wood', 1010, 100),
    grump(1010, 0),
    grump(1150, 0),
    grump(1150, 100),
    ...room('wood', 900, 380),
    roof('wood', 900, 480),
    grump(900, 380),
  ],
};

/** Shielded fliers roost under the arch, where only a laser has the reach. A lookout sits on top. */
const theRoost: NumberedLevel = {
  ...usual,
  specials: ['laser', 'basic'],
  par: 2,
  knoll: 130,
  pieces: [
    island(740, 1230, 540, 70),
    hill(1130, 1250, 130, 20),
    ...windmill(620, 150, 220, -1),
    flier(at(800, 400), at(920, 360), 1),
    flier(at(1080, 400), at(960, 300), 1),
    flier(at(860, 160), at(1020, 200)),
    grump(1180, 300),
    line('rope', at(1180, 342), at(1180, 510)),
    ...room('stone', 1190, 130),
    grump(1190, 130, 2),
    ...stack('wood', 880, 0, 2),
    ...room('wood', 1010, 0),
    grump(1010, 0),
    grump(800, 540),
  ],
};

/** The kegs go down with the bridge. A bumper guards the planks. */
const powderBridge: NumberedLevel = {
  ...usual,
  specials: ['balloon', 'homing'],
  par: 2,
  knoll: 150,
  pieces: [
    hill(620, 690, 280, 20),
    hill(1070, 1240, 280, 20),
    bridge(690, 1070, 280),
    keg(826, 282),
    grump(880, 280),
    keg(934, 282),
    bumper(130, Math.PI / 2, at(540, 300), at(540, 520)),
    ...room('stone', 810, 0),
    ...room('stone', 950, 0),
    grump(810, 0),
    grump(950, 0),
    ...room('stone', 1160, 280),
    roof('stone', 1160, 380),
    grump(1160, 280, 1),
  ],
};

/** The comet's rain falls into the wind, which blows it under the ledge. */
const crosswinds: NumberedLevel = {
  ...usual,
  specials: ['shower'],
  par: 2,
  knoll: 100,
  pieces: [
    hill(540, 570, 200, 30),
    island(960, 1250, 330, 50),
    line('wind', at(700, 230), at(930, 230)),
    ...room('ice', 700, 0),
    ...room('wood', 850, 0, 'stone'),
    ...room('ice', 1040, 0),
    ...room('ice', 1180, 0),
    ...room('ice', 1180, 100),
    grump(700, 0),
    grump(850, 0),
    grump(1040, 0),
    grump(1180, 0),
    grump(1180, 100),
    ...room('wood', 1100, 330, 'ice'),
    roof('ice', 1100, 430),
    grump(1100, 330),
    flier(at(760, 420), at(900, 470)),
  ],
};

/** The gate lets out beside the tether, behind the wall. */
const clockwork: NumberedLevel = {
  ...usual,
  specials: ['basic', 'bomb'],
  par: 2,
  knoll: 100,
  pieces: [
    land(at(640, 600), at(690, 600), at(700, 250), at(630, 250)),
    hill(620, 700, 110, 30),
    land(at(640, 640), at(1500, 640), at(1500, 590), at(640, 590)),
    hill(1020, 1250, 190, 20),
    line('gates', at(500, 400), at(750, 520)),
    ...pendulum(at(1000, 500), at(790, 380)),
    line('rope', at(792, 404), at(820, 595)),
    ...room('wood', 1120, 190),
    ...room('wood', 1120, 290),
    roof('stone', 1120, 390),
    grump(1120, 190),
    grump(1120, 290),
    ...room('stone', 900, 0),
    roof('wood', 900, 100),
    grump(900, 0),
    bumper(110, Math.PI / 2, at(560, 80), at(560, 230)),
  ],
};

/** A gate is the short way to the far end. */
const grandCanyon: NumberedLevel = {
  ...usual,
  specials: ['homing', 'bomb'],
  par: 3,
  knoll: 170,
  width: 2300,
  tour: [at(1020, 260), at(1520, 260), at(2060, 260)],
  pieces: [
    hill(900, 1100, 150, 24),
    hill(1320, 1400, 230, 20),
    hill(1700, 1780, 230, 20),
    hill(1950, 2260, 110, 30),
    island(1930, 2270, 500, 56),
    line('gates', at(680, 430), at(1870, 330)),
    ...room('wood', 1000, 150),
    roof('wood', 1000, 250),
    grump(1000, 150),
    flier(at(1200, 260), at(1200, 420)),
    bridge(1400, 1700, 230),
    keg(1550, 234),
    grump(1500, 0),
    grump(1600, 0),
    ...windmill(1360, 400, 200),
    ...room('wood', 2040, 110),
    ...room('stone', 2190, 110),
    ...hung(keg(2115, 270), 460),
    grump(2040, 110),
    grump(2190, 110),
    grump(2190, 210),
  ],
};

/** The last of the grumps, in a castle that has a little of everything. */
const daybreak: NumberedLevel = {
  ...usual,
  specials: ['bomb', 'shower'],
  par: 3,
  knoll: 150,
  pieces: [
    hill(640, 780, 130, 24),
    hill(1020, 1260, 130, 24),
    island(800, 1000, 620, 46),
    line('wind', at(520, 0), at(520, 230)),
    ...room('stone', 710, 130),
    ...room('wood', 710, 230),
    roof('wood', 710, 330),
    grump(710, 130),
    grump(710, 230),
    bridge(780, 1020, 130),
    grump(900, 137, 3),
    grump(900, 0),
    ...swing(beam('wood', 900, 380, 130), 595),
    ball('iron', 900, 400, 56),
    ...room('stone', 1082, 130),
    ...room('stone', 1202, 130),
    ...room('wood', 1142, 230, 'stone'),
    ...room('ice', 1142, 330, 'wood'),
    roof('wood', 1142, 430),
    keg(1142, 230),
    grump(1082, 130),
    grump(1202, 130, 1),
    grump(1142, 330),
    flier(at(1020, 500), at(1040, 400)),
  ],
};

/** The third world: fliers, mills, wind and gates, mixed with all that came before. */
export const canyon = [
  nightFlight,
  tiltingAtWindmills,
  updraught,
  moonGates,
  theRoost,
  powderBridge,
  crosswinds,
  clockwork,
  grandCanyon,
  daybreak,
];
