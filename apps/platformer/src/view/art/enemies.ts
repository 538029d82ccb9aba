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
  return { k: INK, w: '#ffffff', y: '#fff06a', s: '#f0dcc0', S: '#b89888', a, b, c };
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

/** Two frames of each species' walk, facing right, the slowest first. */
export const ENEMY_FRAMES = [
  walk(SNAIL, '.Ssssssssssss... SSSSSSSSSSSSS...', '..Sssssssssss... ..SSS.SSS.SSSS..'),
  walk(BLOB, '..cccccccc.. .cc......cc.', '...cc..cc...'),
  walk(CAT, '..bb.c...bb.c... .aa..cc...aa.cc.', '...bc.....bc.... ...aac....aac...'),
];
