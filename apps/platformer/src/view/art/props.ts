import { type Grid, grid, gridOf, INK, layered, outlined } from './grid';

export const PROP_COLOURS = {
  k: INK,
  w: '#fffaf0',
  g: '#c9c6de',
  G: '#8a87ad',
  r: '#f0434f',
  R: '#a82848',
  p: '#ff8f8a',
  y: '#ffd84a',
  c: '#9fe6ff',
  C: '#3f8fd6',
  0: '#147a9a',
  1: '#22c4c8',
  2: '#7dffd8',
  3: '#f0fff4',
};

export const DOOR_FRAMES = 6;

/** The exit: a steel kennel, with a whirl of light for a doorway. */
export function kennel(frame: number): Grid {
  const house = gridOf(44, 44, (x, y) => {
    const across = Math.abs(x - 21.5);
    const eave = y - across * 0.78;
    if (eave < 0) return '.';
    if (eave < 6) return eave < 1.5 ? 'p' : eave < 4.5 ? 'r' : 'R';
    if (across > 17) return '.';
    const arch = Math.hypot(across, Math.min(0, y - 29));
    if (arch < 10) {
      const turn = Math.atan2(y - 32, x - 21.5) / Math.PI;
      const radius = Math.hypot(across, y - 32);
      const wave = (turn + radius / 7 + frame / DOOR_FRAMES + 2) % 1;
      return String(Math.min(3, Math.floor(wave * 2.6 + Math.max(0, 2.4 - radius / 3))));
    }
    if (arch < 13) return arch < 11 ? 'k' : 'y';
    return eave < 8 || y % 6 === 1 ? 'G' : x < 8 ? 'w' : 'g';
  });
  return outlined(
    layered(44, 44, [
      [house, 0, 0],
      [outlined(grid('ww...ww .wwwww. ww...ww')), 17, 9],
    ]),
  );
}

/** What the beagle came in. It stands at the spawn. */
export const ROCKET = outlined(
  gridOf(30, 52, (x, y) => {
    const across = Math.abs(x - 14.5);
    const hull = 9.5 * Math.sin(Math.PI * ((y + 1) / 56) ** 0.8);
    const shade = (light: string, middle: string, dark: string): string =>
      x - 14.5 < -hull * 0.55 ? light : x - 14.5 > hull * 0.4 ? dark : middle;
    const port = Math.hypot(across, y - 21);
    if (port < 5.6) return port > 4.2 ? 'G' : x + y < 34 ? 'c' : 'C';
    if (y < 44 && across < hull)
      return y < 11 || (y > 31 && y < 35) ? shade('p', 'r', 'R') : shade('w', 'w', 'g');
    if (y >= 44 && y < 48 && across < y - 40) return 'G';
    const isFin =
      across < Math.min(14.6, (y - 22) * 0.85) &&
      across > Math.max(0, 4 + (y - 42) * 1.05) &&
      y > 29;
    return isFin ? (x < 15 ? 'r' : 'R') : '.';
  }),
);
