import { type Grid, grid, INK, outlined } from './grid';

/** Light, middle and dark, for each colour that an enemy may have. */
export const ENEMY_RAMPS = [
  ['#ffb0a0', '#ff5a5a', '#b0284a'],
  ['#ffe0a0', '#ff9a30', '#c05a20'],
  ['#f4ffb0', '#b4e838', '#5a9a2a'],
  ['#c0fff0', '#30e0c0', '#1a8a90'],
  ['#f0d0ff', '#c078ff', '#7440c0'],
  ['#ffd8ec', '#ff78c0', '#b83888'],
];

export function enemyColours([a, b, c]: readonly string[]): Record<string, string> {
  return {
    k: INK,
    w: '#ffffff',
    y: '#fff06a',
    s: '#f0dcc0',
    S: '#b89888',
    g: '#c9d2e6',
    G: '#77809f',
    r: '#ff3a3a',
    a,
    b,
    c,
  };
}

function walk(top: string, ...feet: string[]): Grid[] {
  return feet.map((rows) => outlined(grid(`${top} ${rows}`)));
}

const SNAIL = `
  ..........ww.ww.
  ..........wk.wk.
  ...aaab...s..s..
  ..aabbbbc.s..s..
  .aabcccbbcssss..
  .abcbbbcbcsssss.
  .abcbacbbcskssk.
  .bbcbbbbbcsskks.
  .cbbccccbSsssss.
  ..cbbbbcSsssss..`;

const BLOB = `
  ..y......y..
  ...c....c...
  ...aaaabb...
  ..aabbbbbb..
  .aabbccccbb.
  .abbbwwwkwb.
  abbbbwwkkwbb
  bbbbbbwwwbbb
  bbbbbbbbbbbc
  cbbbkwkkwkbc
  .cbbbkkkkbc.`;

const CAT = `
  .......a......b.
  .a.....ab....bb.
  ab.....abaaabbb.
  b......abbbbbbb.
  b......bkkbbbkk.
  cb.....byykbkyy.
  .cbaaaabykbbbyk.
  ..bbcbcbbbbkbbb.
  ..bbcbcbbbwbwb..
  ..cbbbbbccccc...`;

const URCHIN = `
  .......w.......
  ..w....w....w..
  ...w..www..w...
  ...wwaaabbww...
  w...aabbbbb...w
  .wwaabbbbbbbww.
  ...abkkbbkkb...
  ...bbwykbwyb...
  wwwbbwykbwycwww
  ...cbbbbbbbc...
  ....ccbkkcc....`;

const HOPPER_HEAD = `
  .....aaa..aaa.
  ....awwwbawwwb
  ....awwkbbwwkb
  ..aaabbbbbbbbb
  .aabbbbbbbbbbb
  aabcbbbkkkkkkk
  abccbbbsssssS.`;

const BAT = [
  `a......a...a......a
   ab.....ab.bb.....ab
   abba...abbbb...abbb
   abbbba.bykyb.abbbbc
   bbcbbbbbbbbbbbbbcbc
   bc.cbccbwkwbccbc.cc
   c...c..cbbbc..c...c
   ........ccc........
   . . .`,
  `.......a...a.......
   .......ab.bb.......
   .......abbbb.......
   ....aaabykybaaa....
   ..aabbbbbbbbbbbbb..
   .abbbccbwkwbccbbbc.
   abbcbc.cbbbc.cbcbbc
   abc.c...ccc...c.cbc
   bc...............cc
   c.................c
   .`,
];

const SPITTER_POT = `
  ....cb........
  .aa.cb..aab...
  ..bbcbabbc....
  ..SssssssS....
  ...SssssS.....`;

const RAM = `
  ...............w..
  ..............ww..
  ....aaaab..gg.wg..
  ..aabbbbbcgwggwg..
  .aabcbbcbcgwgggG..
  aabbcbbcbcggrrgG.w
  abbbcbbcbcggrkggww
  bbbbcbbcbcgggggwg.
  cbbbbbbbccGggggG..
  .cccccccccGGGGG...`;

function still(text: string): Grid {
  return outlined(grid(text));
}

/**
 * Each species' frames, facing right, in the order of `SPECIES`. The first two are its walk. One that
 * watches for the beagle has two more: its warning and its attack.
 */
export const ENEMY_FRAMES = [
  walk(SNAIL, '.Ssssssssssss... SSSSSSSSSSSSS...', '..Sssssssssss... ..SSS.SSS.SSSS..'),
  walk(BLOB, '..cccccccc.. .cc......cc.', '...cc..cc...'),
  walk(CAT, '..bb.c...bb.c... .aa..cc...aa.cc.', '...bc.....bc.... ...aac....aac...'),
  walk(URCHIN, '...w.c...c.w... ..w.cc...cc.w..', '...w..c.c..w... ..w...c.c...w..'),
  walk(
    HOPPER_HEAD,
    'bcbbcbssssS... bcbbcbbSSb.... .cbc..b..b.... cccccc.cc.cc..',
    'bcbbcbsssssS.. bcbbcbbsssS... .cbc..bSSb.... cccccc.cc.cc..',
    'cccccccc.ccc..',
    '.cbbcbssssS... .cbc...b..b... .cb.....c..c.. cb............ cb............ c............. c.............',
  ),
  [...BAT, ...BAT].map(still),
  [
    '...aaaab...... ..aaybbbb..... .aabbbwwbbbaa. .abybbwkbbbbk. .bbbbbbbbbbbk. ..cbybbbccccc. ...ccccc......',
    '...aaaab...... ..aaybbbb..... .aabbbwwbbaa.. .abybbwkbbbk.. .bbbbbbbbbbk.. ..cbybbbcccc.. ...ccccc......',
    '..aaaaab...... .aayybbbb..... aabbbbkkbb.... abyybbwkbbba.. abyybbbbbbbb.. bbbbbyybbbcc.. .cbbbyybbc.... ..ccccccc.....',
    '...........aaa ...aaaab..abkk ..aaybwwbbbkkk .abybbwkbbbkkk ..bbbbbbbbbkkk ...cccccc.cbkk ...........ccc',
  ].map((head) => still(`${head} ${SPITTER_POT}`)),
  walk(
    RAM,
    '..bc...bc..bc..... ..cc...cc..cc.....',
    '...bc.bc..bc...... ...cc.cc..cc......',
    '.cc...cc....cc....',
    '.bc...bc.....bc... cc...cc.......cc..',
  ),
];
