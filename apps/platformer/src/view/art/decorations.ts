import type { Theme } from '../../sim/cave/level';
import { type Grid, grid, outlined } from './grid';

/** What stands on a theme's ground and hangs from its ceilings. */
interface Scenery {
  readonly colours: Readonly<Record<string, string>>;
  readonly standing: readonly Grid[];
  readonly hanging: readonly Grid[];
}

/** Outlined, but open at the bottom, where it meets the ground. */
function rooted(text: string): Grid {
  return outlined(grid(text)).slice(0, -1);
}

function hung(text: string): Grid {
  return outlined(grid(text)).slice(1);
}

export const SCENERY: Readonly<Record<Theme, Scenery>> = {
  moon: {
    colours: {
      k: '#23204a',
      a: '#d4d0f0',
      b: '#9391b8',
      c: '#64628f',
      r: '#e8606a',
      y: '#ffd84a',
      e: '#7fe0ff',
    },
    standing: [
      rooted('.ab..... abbc..ab'),
      rooted('...aab... ..abbbbc. .abbcbbc. abbbbbbcc abcbbbccc'),
      rooted('..aab..bbc.. .abbccccbbc. abbbbbbbbbcc'),
      rooted('y....... arrrrrrrr ararrrarr arraaarr. ararrrarr arrrrrrrr a a a b b b b c'),
      rooted(
        '.a......e. .aa....b.. .aab..b... .aabbb.... ..aabb.... ..aaabbb.. ...aaaabbb ....caaa.. ....cc.... ....bc.... ..bbbccc..',
      ),
      rooted('..a. .ab. .abc abbc'),
    ],
    hanging: [
      hung('abbbc abbc. .bbc. .bc.. .bc.. ..c..'),
      hung('abbc.abc .bc...c. .bc..... ..c.....'),
    ],
  },
  crystal: {
    colours: {
      k: '#2a1050',
      w: '#ffffff',
      a: '#b8fbff',
      b: '#4fd8f0',
      c: '#2a86c8',
      p: '#ffc4f4',
      q: '#ff74d4',
      r: '#b83cae',
    },
    standing: [
      rooted(
        '.....w...... ....wab..... ....aabc.... ....aabc.... ....aabc.... ....aabc..a. .a..aabc.abc .ab.aabc.abc .abcaabcabc. ..abcabcabc. ..abcabcbc..',
      ),
      rooted('..w..... .ppq.... .pqr..p. .pqr.pqr .pqrpqr. .pqrpqr.'),
      rooted('.a. abc abc'),
      rooted('p.... pq..p pqr.q'),
      rooted(
        '.......w.. ......ppq. ......pqr. .....ppqr. .....pqrr. .....pqr.. ....ppqr.. ....pqrr.. .p..pqr... .pqppqr... .pqpqrr.p. ..qpqr.pqr ..qpqrpqr.',
      ),
      rooted('..rrrr.. .rqaaqr. rqawabqr rqabbcqr'),
    ],
    hanging: [
      hung('aabc.ab aabc.bc aabc..c aabc... .abc... .ab.... ..w....'),
      hung('pqr pqr pqr .q.'),
    ],
  },
  jungle: {
    colours: {
      k: '#0c3036',
      a: '#b4f566',
      b: '#4cc858',
      c: '#1f8a5a',
      p: '#ffc0e0',
      q: '#f558a8',
      r: '#a82c80',
      y: '#fff08a',
      e: '#7ffff0',
      s: '#f0e0c8',
    },
    standing: [
      grid('....a.... .a..b..a. .b..b.b.. ..b.b.b.a a.bcbcb.b .bcbcbcb.'),
      rooted(
        '...pqqq... .pqqyqqqq. pqqqqqqyqr qyqqqqqqrr .rrrrrrrr. ....ss.... ....ss.... ...sss.... ...sss....',
      ),
      grid(
        '..eee..... .eeyee.... .eeeee.... ..ecb..... ....b..... .....b.... .....b..e. .aa..b.eye ..bb.b..e. ...bbc..b. ....bc.b.. ....bcb...',
      ),
      grid('..a..a. a.b.b.. .bcbcb.'),
      rooted(
        '....aaa..... ...ab.bb.... ...b..cb.... ...bc....aa. aa.bc...abb. .bbbc..abc.. ..cbbc.bc... ....bcbc.... ....bbc.....',
      ),
      rooted('.pq.... pqqr.e. .s..eee .s...s.'),
    ],
    hanging: [
      grid(
        '.bc.. .bc.. abc.. a.cb. ..cba ..c.. .bc.. abc.. ..c.. ..cb. ..c.a .bc.. ..c.. .eye. ..e..',
      ),
      grid('bcbbcb bc.bc. .c.ac. ac..c. .c..b. .b.... .a....'),
    ],
  },
  ice: {
    colours: {
      k: '#1a3a70',
      w: '#ffffff',
      a: '#d4f2ff',
      b: '#8ccdf5',
      c: '#4a90d4',
      t: '#2a8a8a',
      o: '#ff8a3a',
    },
    standing: [
      rooted(
        '.....w..... ....www.... ....wta.... ...wwwwa... ...ttwtt... ..wwtttwa.. ..wwwwwwa.. .tttwttttt. .wwttttwwa. wwwwwwwwwaa .ttttcttt.. .....c.....',
      ),
      rooted('...www.... .wwwwwwa.. wwwwwaaaab'),
      rooted('..w..... ..wb.... .wab.... .wab..w. .wabc.wb wabbcwab wabbcwac'),
      rooted('o...o .b.b. .www. wkwka wwooo .waa. wwwwa wwkwa wwwaa'),
      rooted('wwwab wabbc wbbac bcccc'),
      rooted('.ww. wwab'),
    ],
    hanging: [
      grid('wabwab.wa wabwab.wb wab.a...b wa..a.... wa..b.... .a....... .a....... .b.......'),
      grid('wab.wab .a..wa. .b..wa. .....b.'),
    ],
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
