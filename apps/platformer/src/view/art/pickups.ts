import { grid, INK, outlined } from './grid';

export const PICKUP_COLOURS = {
  k: INK,
  w: '#ffffff',
  g: '#c4bcd8',
  o: '#f2b05a',
  O: '#c4762e',
  l: '#ffe2a0',
  t: '#d4f53c',
  T: '#84b82a',
  y: '#ffe14a',
  Y: '#f59a23',
  r: '#ff4660',
  R: '#b81e4a',
  p: '#ffb0bc',
};

export const PICKUPS = {
  biscuit: outlined(grid('.lllo. llOooo loooOo lOoooO oooOoO .oOOO.')),
  bone: outlined(
    grid(`
      .ww.......ww.
      wwww.....wwww
      wwwwwwwwwwwwg
      .wwwwwwwwwwg.
      wwwgggggggwww
      wwwg.....wwwg
      .gg.......gg.`),
  ),
  ball: outlined(
    grid(`
      ...tttt...
      .twttttwt.
      .ttwttwtt.
      tttwttwttT
      tttwttwttT
      tttwttwtTT
      ttwttttwTT
      .wttttTTg.
      .TTTTTTTT.
      ...TTTT...`),
  ),
  star: outlined(
    grid(`
      ......w......
      .....wyy.....
      .....wyy.....
      ....wyyyY....
      wwwwyyyyyyyyY
      .yyyywwyyyyY.
      ..yyywyyyyY..
      ...yyyyyyY...
      ...yyyYyyY...
      ..yyyYYYyyY..
      ..yYY...YYY..
      .yY.......YY.`),
  ),
  heart: outlined(
    grid(`
      .rrr...rrr.
      rwprr.rrrrr
      rprrrrrrrrR
      rrrrrrrrrrR
      .rrrrrrrrR.
      ..rrrrrrR..
      ...rrrRR...
      ....rRR....
      .....R.....`),
  ),
};

/** A twinkle, as it opens. */
export const GLINTS = [
  grid('w'),
  grid('.w. www .w.'),
  grid('...w... ...w... ..www.. www.www ..www.. ...w... ...w...'),
];

/** 0 to 9, and a plus. */
export const DIGITS = [
  'www w.w w.w w.w www',
  '.w. ww. .w. .w. www',
  'www ..w www w.. www',
  'www ..w .ww ..w www',
  'w.w w.w www ..w ..w',
  'www w.. www ..w www',
  'www w.. www w.w www',
  'www ..w ..w .w. .w.',
  'www w.w www w.w www',
  'www w.w www ..w www',
  '... .w. www .w. ...',
].map((text) => outlined(grid(text)));
