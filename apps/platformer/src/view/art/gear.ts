// What is built instead of grown. Red and yellow mean harm, green means a ride, and blue a power.

import { type Grid, grid, gridOf, INK, layered, outlined } from './grid';
import { rolling } from './plot';

export const GEAR_COLOURS = {
  k: INK,
  w: '#ffffff',
  g: '#c9d2e6',
  G: '#77809f',
  d: '#454a6c',
  r: '#ff3a4a',
  R: '#a82040',
  o: '#ff8a30',
  y: '#ffe14a',
  e: '#7dffd8',
  E: '#1fae8c',
  c: '#9fe6ff',
  C: '#2a6ad8',
  n: '#183a90',
  a: '#9fe6ff48',
  p: '#ff5cd0',
  t: '#b4e838',
  T: '#5a9a2a',
};

function lined(text: string): Grid {
  return outlined(grid(text));
}

export const SPIKES = grid(`
  ...k.......k....
  ..krk.....krk...
  ..krk..k..krk..k
  .krrRkkrkkrrRkkr
  .kwgGkkrkkwgGkkr
  .kwgGkrrRkwgGkrr
  kwwgGGkgkwwgGGkg
  kwggGGkgkwggGGkg
  kkkkkkkkkkkkkkkk
  yykkyykkyykkyykk`);

const JET_FRAMES = 4;

function jet(frame: number): Grid {
  return gridOf(14, 48, (x, y) => {
    const width = 6.5 * Math.sin(Math.PI * ((y + 1) / 54) ** 0.8);
    const lick = rolling(7, ((y + 12 * frame) % 48) / 6, x / 3, 8);
    const heat = 1 - Math.abs(x - 6.5) / width + 0.7 * (lick - 0.5) + (y - 30) / 110;
    return heat > 0.8 ? 'w' : heat > 0.55 ? 'y' : heat > 0.3 ? 'o' : heat > 0.05 ? 'r' : '.';
  });
}

function lift(flame: number): Grid {
  const deck = gridOf(32, 6, (x, y) => {
    if (y > 3 && (x < 2 || x > 29)) return '.';
    return ['w', 'e', 'E', x % 4 === 1 ? 'e' : 'd', 'G', 'd'][y];
  });
  const jets = grid(flame ? 'cwwc cwwc .cc. .cc.' : 'cwwc .cc. .... ....');
  return layered(34, 12, [
    [outlined(deck), 0, 0],
    [jets, 5, 8],
    [jets, 25, 8],
  ]);
}

const PAD = '.wwwwwwwwwwww. eeeeeeeeeeeeeE EEEEEEEEEEEEEE';
const COIL = '...ggggggg.... .....GGGGGGG..';
const BASE = '.GggggggggggG.';

/** The frames of things that are placed by their feet. */
export const GEAR = {
  spring: [lined(`${PAD} ${COIL} ${BASE}`), lined(`${PAD} ${`${COIL} . `.repeat(4)} ${BASE}`)],
  vent: ['d', 'o'].map((mouth) =>
    lined('..gmmmmmmmmG.. ..ggggggGGGG.. .gggggggGGGGG. yykkyykkyykkyy'.replaceAll('m', mouth)),
  ),
  jet: Array.from({ length: JET_FRAMES }, (_, frame) => jet(frame)),
  lift: [lift(0), lift(1)],
  lamp: [
    grid(
      `...G... ..GGG.. .GGGGG. .oywyo. .ywwwy. .ywwwy. .oyyyo. .GGGGG. ${'...G... '.repeat(12)} ..GGG.. .`,
    ),
  ],
  bars: [
    gridOf(22, 25, (x, y) => (y % 11 < 2 ? 'gG'[y % 11] : 'krRk.'[(x + 1) % 5].replace('.', 'k'))),
  ],
  alert: [lined('ww yy yy yy oo .. yy')],
  pointer: [lined('..eee.. ..eee.. ..eee.. eeeeeee .eeeee. ..eee.. ...e...')],
  bubble: [
    gridOf(34, 34, (x, y) => {
      const out = Math.hypot(x - 16.5, y - 16.5);
      if (out > 16.6 || out < 13.5) return '.';
      return out < 15.5 ? 'a' : x + y < 18 ? 'w' : 'c';
    }),
  ],
};

function capsule(icon: string): Grid {
  const ball = gridOf(13, 13, (x, y) => {
    const out = Math.hypot(x - 6, y - 6);
    return out > 6.6 ? '.' : out > 5.5 ? 'c' : x + y < 11 ? 'C' : 'n';
  });
  return outlined(
    layered(13, 13, [
      [ball, 0, 0],
      [grid(icon), 3, 3],
    ]),
  );
}

export const POWER_ICONS = {
  shield: capsule('wwwwwww wwwwccw wwwwccw wccwwww .wcwww. ..www.. ...w...'),
  magnet: capsule('ww...ww ww...ww rr...rr rr...rr rr...rr rrrrrrr .rrrrr.'),
  comet: capsule('....o.o ..oooo. .yyyooo ywwyyo. ywwwyo. ywwwy.. .yyy...'),
  bark: capsule('....w.. ..w..w. w..w..w ww.w..w w..w..w ..w..w. ....w..'),
};

function bark(shift: number): Grid {
  return gridOf(14, 22, (x, y) => {
    const out = Math.hypot(x + 4, y - 10.5);
    return out < 17 && Math.abs(y - 10.5) < x + 2 ? 'wc...'[Math.floor(out + shift) % 5] : '.';
  });
}

export const SHOTS = {
  spit: ['p', 'r'].map((rim) =>
    lined('.mmmm. mmwwmm mwwwwm mwwwwm mmwwmm .mmmm.'.replaceAll('m', rim)),
  ),
  wave: [
    '....r... ...rr... ..ror..r ..roorrr .rooyorr .royyyor rooywyor royywyor roywwyor .rywwyr.',
    '..r..... ..rr.... ..rrr... r.roor.. rrooyor. rooyyorr royywyor royywyor roywwyor .rywwyr.',
  ].map(lined),
  rock: [
    '.r....r. .o.r..o. ...o.... ..yyyo.. .ywyooR. yyyoooRR yooooRRR .ooRRRR. ..RRRR..',
    '...r.... .r.o..r. .o....o. ..yyoo.. .yywyoR. yyyyooRR oooooRRR .oooRRR. ..RRRR..',
  ].map(lined),
  bark: [bark(0), bark(2)],
};
