// What the uncommon strains wear, so that each is known by its outline and not by colour alone.

import {
  ellipsePath,
  fillPath,
  fillRadial,
  starPath,
  strokePath,
  verticalGradient,
  withShadow,
} from '@playhead/render';
import { palette } from '../palette';
import { allRound, type Brush, dot, drawnLater } from './brush';

const INK = '#0a1020';
const SIZE = { width: 100, height: 100, detail: 1.6 };
const HEART = 'M0 9C-15-1-8-13 0-5C8-13 15-1 0 9z';

function paintPlate(brush: Brush, outline: string): void {
  const steel = verticalGradient(brush, -36, 34, [
    [0, '#f4fbff'],
    [0.35, '#9db2c6'],
    [1, '#4a5d75'],
  ]);
  fillPath(brush, outline, steel);
  strokePath(brush, outline, INK, 2);
}

/** A knight's helmet, with a slit for the eyes. */
const helmet = drawnLater(SIZE, (brush) => {
  allRound(brush, 10, () => {
    fillPath(brush, 'M28-7L43 0L28 7z', '#dcebf7');
    strokePath(brush, 'M28-7L43 0L28 7', INK, 1.5);
  });
  paintPlate(brush, 'M-31-11A33 33 0 0 1 31-11z');
  paintPlate(brush, 'M-33 5H33A33 30 0 0 1-33 5z');
  for (const x of [-33, 20]) paintPlate(brush, `M${x} -11h13v16h-13z`);
  strokePath(brush, 'M-12 13v10M-4 13v13M4 13v13M12 13v10M0-32v19', INK, 2.6);
  strokePath(brush, 'M-22-18q5-8 14-10', '#fff', 2.5);
  for (const x of [-26.5, 26.5]) dot(brush, x, -3, 2.4, INK);
});

/** The right half of the helmet, once it is cracked. The halves close again as it mends. */
const halfHelmet = drawnLater(SIZE, (brush) => {
  paintPlate(brush, 'M8-32A33 33 0 0 1 8 32L19 20L13 11L22 1L14-9L20-19z');
  dot(brush, 27, -3, 2.4, INK);
});

const crown = drawnLater(SIZE, (brush) => {
  const outline = 'M-17-19L-23-41L-10-31L0-46L10-31L23-41L17-19Q0-25-17-19z';
  withShadow(brush, { color: palette.prize, blur: 5 }, () => fillPath(brush, outline, '#ffd23c'));
  strokePath(brush, outline, '#7a3d00', 1.5);
  for (const x of [-23, 0, 23]) dot(brush, x, x === 0 ? -45 : -41, 3, '#fff');
  dot(brush, 0, -29, 3.4, '#e0207a');
});

/** The rays behind a golden colony. */
const rays = drawnLater(SIZE, (brush) => {
  const light = [
    [0.4, '#fff6c8'],
    [1, '#ffc02090'],
  ] as const;
  fillRadial(brush, 49, light, { path: starPath(8, 49, 26) });
});

/** A drifter's fins, and an arrow for where it is going: along +x. */
const fins = drawnLater({ ...SIZE, width: 130 }, (brush) => {
  const tail = 'M-20 0Q-36-4-52-20Q-46 0-52 20Q-36 4-20 0z';
  for (const fin of [tail, 'M8-22Q-6-40-24-36L-14-18z', 'M8 22Q-6 40-24 36L-14 18z']) {
    fillPath(brush, fin, '#e6fbffd0');
    strokePath(brush, fin, INK, 1.5);
  }
  const arrow = 'M38-11L47 0L38 11M50-11L59 0L50 11';
  strokePath(brush, arrow, INK, 8);
  strokePath(brush, arrow, '#fff', 4.5);
});

/** The friendly cell: a daisy. */
const daisy = drawnLater(SIZE, (brush) => {
  fillRadial(brush, 50, [
    [0.5, '#ffffff70'],
    [1, '#ffffff00'],
  ]);
  allRound(brush, 10, () => {
    const petal = ellipsePath(28, 0, 13, 8.5);
    fillPath(brush, petal, '#fff');
    strokePath(brush, petal, '#ff9db8', 1.5);
  });
  strokePath(brush, dot(brush, 0, 0, 21, '#ffe9b8'), '#ffb070', 2);
});

const heart = drawnLater({ width: 30, height: 30, detail: 2 }, (brush) => {
  fillPath(brush, HEART, '#ff7d9c');
  strokePath(brush, HEART, '#fff', 1.8);
});

export const costumes = { crown, daisy, fins, halfHelmet, heart, helmet, rays };
