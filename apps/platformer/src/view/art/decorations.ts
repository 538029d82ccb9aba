import type { Theme } from '../../sim/cave/level';
import { type Grid, grid } from './grid';

/** What stands on a theme's ground and hangs from its ceilings. */
interface Scenery {
  readonly colours: Readonly<Record<string, string>>;
  readonly standing: readonly Grid[];
  readonly hanging: readonly Grid[];
}

/** Thin things that any theme can grow, in its own colours. */
const TUFT = grid('..a..a. a.b.b.. .bcbcb.');
const GRASS = grid('....a.... .a..b..a. .b..b.b.. ..b.b.b.a a.bcbcb.b .bcbcbcb.');
const BELLS = grid(
  '..eee..... .eeyee.... .eeeee.... ..ecb..... ....b..... .....b.... .....b..e. .aa..b.eye ..bb.b..e. ...bbc..b. ....bc.b.. ....bcb...',
);
const FERN = grid(
  '....aaa..... ...ab.bb.... ...b..cb.... ...bc....aa. aa.bc...abb. .bbbc..abc.. ..cbbc.bc... ....bcbc.... ....bbc.....',
);
const CORAL = grid(
  '..e.....e. ..a..e..a. e.b..a.ab. a.b..b.b.. bbb.bb.b.e ..bbb.bb.a ...bc.b.bb ...bcbcb.. ....bcc... ....bc....',
);
const SPROUT = grid('.e... eye.e .b..b .b.b. .cbc.');
const PEBBLES = grid('.ab..... abbc..ab');
const DRIPS = [
  grid('abbabc.ab abcab..bc ab..b...c .b..b.... .b..c.... .c.......'),
  grid('abc.abc .b..ab. .c..bc. .....c.'),
];

/**
 * Scenery is thin, faint and unlined, and has no face, flat top or upright point. An ink outline marks
 * what the beagle can touch.
 */
export const SCENERY: Readonly<Record<Theme, Scenery>> = {
  moon: {
    colours: { a: '#b4b2dc', b: '#8886b8', c: '#64628f', r: '#c0708c', y: '#ffe9a8', e: '#8cc4e8' },
    standing: [
      PEBBLES,
      SPROUT,
      TUFT,
      grid('y....... arrrrrrrr ararrrarr arraaarr. ararrrarr arrrrrrrr a a a b b b b c'),
      grid(
        '.a......e. .aa....b.. .aab..b... .aabbb.... ..aabb.... ..aaabbb.. ...aaaabbb ....caaa.. ....cc.... ....bc.... ..bbbccc..',
      ),
      PEBBLES,
    ],
    hanging: DRIPS,
  },
  crystal: {
    colours: { a: '#e0a0f0', b: '#b070d8', c: '#8448b8', e: '#7fe8ff', y: '#ffffff' },
    standing: [SPROUT, TUFT, CORAL, BELLS, FERN, PEBBLES],
    hanging: [
      grid('.c...c. .b...b. .b..eye .b...e. .b..... eye.... .e.....'),
      grid('.c. .b. .b. .b. .b. .b. .b. .e. eye .e.'),
    ],
  },
  jungle: {
    colours: { a: '#b4f566', b: '#4cc858', c: '#1f8a5a', y: '#fff08a', e: '#7ffff0' },
    standing: [GRASS, SPROUT, TUFT, BELLS, FERN, GRASS],
    hanging: [
      grid(
        '.bc.. .bc.. abc.. a.cb. ..cba ..c.. .bc.. abc.. ..c.. ..cb. ..c.a .bc.. ..c.. .eye. ..e..',
      ),
      grid('bcbbcb bc.bc. .c.ac. ac..c. .c..b. .b.... .a....'),
    ],
  },
  ice: {
    colours: { a: '#e4f6ff', b: '#a4d4f5', c: '#6aa4dc', e: '#ffffff', y: '#9fe6ff' },
    standing: [TUFT, grid('...aaa.... .aaaaaab.. aaaaabbbbc'), SPROUT, CORAL, FERN, GRASS],
    hanging: DRIPS,
  },
  ember: {
    colours: { a: '#c88058', b: '#8c4c40', c: '#5c2c30', e: '#ff9038', y: '#ffe08a' },
    standing: [PEBBLES, TUFT, SPROUT, CORAL, BELLS, GRASS],
    hanging: DRIPS,
  },
  nebula: {
    colours: { a: '#c8fff0', b: '#58bcb0', c: '#2c8084', e: '#ffe0f0', y: '#ffffff' },
    standing: [SPROUT, TUFT, CORAL, BELLS, FERN, GRASS],
    hanging: DRIPS,
  },
  dunes: {
    colours: { a: '#d8a860', b: '#a87040', c: '#784828', e: '#ff8ca0', y: '#fff8d8' },
    standing: [PEBBLES, TUFT, GRASS, CORAL, FERN, SPROUT],
    hanging: DRIPS,
  },
  gold: {
    colours: { a: '#f0cc50', b: '#b88c24', c: '#86601c', e: '#90f0a0', y: '#ffffff' },
    standing: [PEBBLES, TUFT, SPROUT, CORAL, BELLS, FERN],
    hanging: DRIPS,
  },
};

/** What lies buried in deep rock. They are faint, so that none is taken for treasure. */
export const FOSSILS = [
  grid(
    '....aaaaaa.... ..aabbbbbbaa.. .abb......bba. .ab..aaaa..ba. ab..abbbba..ba ab.ab....ba.ba ab.ab.aa.ba.ba ab.ab..baa..ba ab..ab.....ba. .ab..aaaaaaa.. .aab.......... ..aaab........',
  ),
  grid(
    '........a...... a...a.a.a..aa.. aa..a.a.a.aaaa. .aabbbbbbbaa.aa aa..a.a.a.aaaa. a...a.a.a..aa.. ........a......',
  ),
  grid(
    '....e....... ...eeb...... ...eb....... ............ .........e.. ........eeb. .e......ebb. eeb......... .b..........',
  ),
  grid(
    '..aaaaaa.. .aaaaaaab. aaaaaaaaab a...aa...b aa..aa..ab .aaaaaaab. ..aa..ab.. ...aaab... ...a.a....',
  ),
];

export const FOSSIL_COLOURS = { a: '#e8dcff38', b: '#e8dcff20', e: '#7fe8ff60' };

export const ARROW = grid(
  'aa......aa aaa....aaa .aaa..aaa. ..aaaaaa.. ...aaaa... ....aa.... . . . .',
);
