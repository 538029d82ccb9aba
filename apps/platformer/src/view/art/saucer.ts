import { type Grid, grid, gridOf, layered, outlined } from './grid';

/** Two frames of flight, the warning, and dazed. */
export const SAUCER_LOOKS = ['flying', 'blinking', 'angry', 'dazed'] as const;

function pilot(eyes: string): Grid {
  return outlined(
    grid(`
      t.....yy.....T
      tt..yyyyyy..TT
      tpt.yoyyoy.tpT
      tptttttttttttT
      ttttttttttttTT
      ${eyes}
      ttttttppttttTT
      .tttkttttktTT.
      .ttttkkkkttTT.
      ..tttwttwTTT..`),
  );
}

const GLARE = 'tkkkttttttkkkT ttyykttttkyyTT ttykyttttykyTT';
const DIZZY = 'ttktkttttktkTT tttkttttttktTT ttktkttttktkTT';

/** The boss: a crowned cat in a saucer. Its dome is gone while it can be hit. */
export function saucer(look: (typeof SAUCER_LOOKS)[number]): Grid {
  const isDazed = look === 'dazed';
  const dome = gridOf(48, 20, (x, y) => {
    const out = Math.hypot(x - 23.5, (y - 17) * 0.8);
    if (out > 13.6 || isDazed) return '.';
    return out < 12.5 ? 'a' : x < 20 && y < 9 ? 'w' : 'c';
  });
  const hull = gridOf(46, 14, (x, y) => {
    if (y > 10) return Math.abs(x - 22.5) < 21 - y ? (look === 'angry' ? 'y' : 'd') : '.';
    if (Math.hypot((x - 22.5) / 23, (y - 5) / 5.8) > 1) return '.';
    if (y < 4) return y === 0 || (x > 8 && x < 15) ? 'w' : 'g';
    if (y > 7) return x > 30 ? 'd' : 'G';
    const lamp = (x + (look === 'blinking' ? 3 : 0)) % 6 < 2 && y > 4 && y < 7;
    if (lamp) return isDazed ? 'k' : look === 'angry' ? 'w' : 'y';
    return y === 7 ? 'R' : 'r';
  });
  const eyes = isDazed ? DIZZY : look === 'angry' ? GLARE.replaceAll('y', 'r') : GLARE;
  return layered(48, 42, [
    [dome, 0, 0],
    [pilot(eyes), 16, 4],
    [outlined(hull), 0, 17],
  ]);
}
