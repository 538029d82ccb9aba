import { type Grid, grid, gridOf, INK, layered, outlined, turned } from './grid';

export const BEAGLE_COLOURS = {
  k: INK,
  w: '#fffaf0',
  g: '#cbc2d4',
  t: '#eda04a',
  s: '#c9772e',
  d: '#8f4720',
  b: '#37334f',
  B: '#5a5680',
  p: '#ff7d96',
  r: '#f0434f',
  y: '#ffd84a',
  a: '#a8ecff48',
  c: '#9fe6ff',
  C: '#4f9fd6',
};

/** The second player's dog has a golden coat and helmet, as the first's helmet is its player's blue. */
export const PARTNER_COLOURS = {
  ...BEAGLE_COLOURS,
  t: '#fff0cf',
  s: '#e0c08e',
  d: '#37334f',
  b: '#d9791c',
  B: '#ffb52e',
  r: '#3d8bff',
  a: '#ffd98a48',
  c: '#ffd36e',
  C: '#d9891c',
};

const HEADS = {
  open: grid(`
    ...ttttw.....
    ..ttttttw....
    .tttttwktw...
    .tttttkktw...
    .tttttkktwwBb
    .stttttwwwwbb
    .sttttwwwwwww
    ..sswwwkwwww.
    ...gwwwwkkk..`),
  panting: grid(`
    ...ttttw.....
    ..ttttttw....
    .tttttwktw...
    .tttttkktw...
    .tttttkktwwBb
    .stttttwwwwbb
    .sttttwkwwwww
    ..sswwwkkkkk.
    ...gwwwkpp...
    .......gpp...`),
  shut: grid(`
    ...ttttw.....
    ..ttttttw....
    .ttttttttw...
    .ttttttttw...
    .ttttkkktwwBb
    .stttttwwwwbb
    .sttttwwwwwww
    ..sswwwkwwww.
    ...gwwwwkkk..`),
  hurt: grid(`
    ...ttttw.....
    ..ttttttw....
    .ttttktktw...
    .tttttkttw...
    .ttttktktwwBb
    .stttttwwwwbb
    .sttttwwwwwww
    ..sswwwkkkww.
    ...gwwkppk...`),
};

/** Each is drawn on the same 8 by 12 patch, so that it stays joined at the crown. */
const EARS = {
  down: grid('. . . . ....dd ...dddd ..ddddd ..ddddd ..ddddd ..dddd ..dddd ...dd'),
  swung: grid('. . . . ....dd ..ddddd .dddddd dddddd ddddd dddd .dd'),
  flat: grid('. . . .dddd ddddddd ddddddd .ddddd ..dd'),
  up: grid('...dd ..dddd ..dddd ..dddd ..ddddd ...dddd ....dd'),
};

const BODY = grid(`
  ..bbbbbbbbtww.
  .tbBBBBbbbtwww
  ttbbbbbbbttwww
  tttbbbbbtttwww
  sttttttttwwwww
  .sttsggwwwwww.`);

const TAILS = {
  up: grid('..ww ..ww ..bb ..bb ..bb ...bb ...bb'),
  wag: grid('. ww ww .bb .bb ..bbb ...bb'),
  flat: grid('. . . . ww wwbbb ..bbb'),
};

const LEGS = {
  down: grid('..ww ..ww ..www'),
  ahead: grid('..www ...wwww .....ww'),
  behind: grid('.www wwww ww'),
  lifted: grid('..ww ..www'),
};

type Leg = keyof typeof LEGS;

interface Pose {
  readonly head: keyof typeof HEADS;
  readonly ear: keyof typeof EARS;
  readonly tail: keyof typeof TAILS;
  /** Far hind, far fore, near hind, near fore. */
  readonly legs: readonly [Leg, Leg, Leg, Leg];
  /** Pixels by which the whole dog rises, and by which its head then sinks. */
  readonly hop?: number;
  readonly nod?: number;
}

const SIDE = 32;
const BUBBLE = 21;

function bubble(layer: 'glass' | 'rim'): Grid {
  return gridOf(BUBBLE, BUBBLE, (x, y) => {
    const [across, down] = [x - (BUBBLE - 1) / 2, y - (BUBBLE - 1) / 2];
    const radius = Math.hypot(across, down);
    if (radius > 10.4) return '.';
    if (layer === 'glass') return 'a';
    if (radius > 9.4) return down - across > 3 ? 'C' : 'c';
    return radius > 7.4 && radius < 8.5 && down < -3 && across > 1 ? 'w' : '.';
  });
}

const GLASS = bubble('glass');
const RIM = bubble('rim');
const COLLAR = outlined(grid('rrrrrr .rrryr'));

function draw({ head, ear, tail, legs, hop = 0, nod = 0 }: Pose): Grid {
  const [farHind, farFore, hind, fore] = legs.map((leg) => LEGS[leg]);
  const shaded = (leg: Grid): Grid => leg.map((row) => row.replaceAll('w', 'g'));
  const body = layered(22, 15, [
    [shaded(farHind), 5, 12],
    [shaded(farFore), 13, 12],
    [TAILS[tail], 0, 1],
    [BODY, 3, 6],
    [hind, 2, 12],
    [fore, 10, 12],
  ]);
  const face = layered(15, 13, [
    [HEADS[head], 2, 3],
    [EARS[ear], 0, 0],
  ]);
  const top = 5 - hop + nod;
  return layered(SIDE, SIDE, [
    [GLASS, 9, top],
    [outlined(body), 3, 15 - hop],
    [RIM, 9, top],
    [COLLAR, 15, top + 16],
    [outlined(face), 10, top + 3],
  ]);
}

const STANDING = ['down', 'down', 'down', 'down'] as const;
const STRETCHED = ['behind', 'ahead', 'behind', 'ahead'] as const;
const GATHERED = ['ahead', 'behind', 'ahead', 'behind'] as const;
const CURLED = draw({ head: 'shut', ear: 'flat', tail: 'wag', legs: GATHERED, hop: 3 });

const POSES = {
  idle: [
    { head: 'open', ear: 'down', tail: 'up', legs: STANDING },
    { head: 'open', ear: 'down', tail: 'wag', legs: STANDING },
    { head: 'panting', ear: 'down', tail: 'up', legs: STANDING, nod: 1 },
    { head: 'panting', ear: 'down', tail: 'wag', legs: STANDING, nod: 1 },
    { head: 'shut', ear: 'down', tail: 'up', legs: STANDING },
  ],
  run: [
    {
      head: 'panting',
      ear: 'swung',
      tail: 'wag',
      legs: ['behind', 'lifted', 'behind', 'ahead'],
      hop: 1,
    },
    { head: 'panting', ear: 'down', tail: 'flat', legs: STRETCHED, hop: 2 },
    {
      head: 'panting',
      ear: 'swung',
      tail: 'wag',
      legs: ['behind', 'ahead', 'lifted', 'down'],
      hop: 1,
      nod: 1,
    },
    {
      head: 'panting',
      ear: 'flat',
      tail: 'up',
      legs: ['lifted', 'down', 'ahead', 'behind'],
      nod: 1,
    },
    { head: 'panting', ear: 'up', tail: 'up', legs: GATHERED, nod: 1 },
    { head: 'panting', ear: 'flat', tail: 'wag', legs: ['down', 'behind', 'down', 'lifted'] },
  ],
  jump: [
    {
      head: 'open',
      ear: 'down',
      tail: 'flat',
      legs: ['behind', 'lifted', 'behind', 'lifted'],
      nod: -1,
    },
  ],
  fall: [
    { head: 'panting', ear: 'up', tail: 'up', legs: ['lifted', 'ahead', 'down', 'ahead'] },
    { head: 'panting', ear: 'flat', tail: 'wag', legs: ['down', 'ahead', 'lifted', 'ahead'] },
  ],
  dash: [{ head: 'open', ear: 'flat', tail: 'flat', legs: STRETCHED, hop: 1, nod: 3 }],
  hurt: [
    { head: 'hurt', ear: 'up', tail: 'flat', legs: ['ahead', 'ahead', 'ahead', 'ahead'], nod: -1 },
  ],
  fainted: [{ head: 'hurt', ear: 'down', tail: 'flat', legs: STRETCHED, nod: 4 }],
} as const satisfies Record<string, readonly Pose[]>;

/** The beagle's frames: each 32 by 32, facing right, with its paws on the last row but one. */
export const BEAGLE_FRAMES = {
  idle: POSES.idle.map(draw),
  run: POSES.run.map(draw),
  jump: POSES.jump.map(draw),
  fall: POSES.fall.map(draw),
  dash: POSES.dash.map(draw),
  hurt: POSES.hurt.map(draw),
  fainted: POSES.fainted.map(draw),
  spin: [turned(CURLED), turned(turned(CURLED)), turned(turned(turned(CURLED))), CURLED],
};
