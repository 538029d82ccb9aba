import { drawn, ellipsePath, starPath, strokePath, type TextureSource } from '@playhead/render';
import { palette } from '../palette';
import { type Context, glue, placed, within } from './paper';

const RIM = '#123f56';
const FACE = { width: 48, height: 48, detail: 2 };
/** Each adds to the one before. */
const CRACKS = [
  'M-22-29l8 11-7 6 6 6M-14-18l9-3M35 8l-11 2-2 9',
  'M14-33l-3 11 9 6-4 9M-35 10l12-1 3 9 8 1M8 35l-1-10-9-3M20-16l10-2',
];

function paintBody(context: Context): void {
  for (const side of [-1, 1]) {
    const ear = `M${side * 7} -20L${side * 22} -31Q${side * 26} -20 ${side * 21} -9Z`;
    glue(context, ear, palette.grump, 2);
    strokePath(context, ear, RIM, 2);
    glue(context, `M${side * 14} -19L${side * 21} -26L${side * 21} -15Z`, '#ff9cc2');
  }
  const fur = starPath(17, 25.5, 22.5);
  glue(context, fur, '#238c99', 3);
  within(context, fur, () => {
    glue(context, ellipsePath(-2, -4, 23), palette.grump);
    glue(context, ellipsePath(0, 19, 15, 12), '#9be8cf');
  });
  strokePath(context, fur, RIM, 2);
  for (const x of [-9, 9]) {
    glue(context, ellipsePath(x, -4, 8), '#fffbe6');
    strokePath(context, ellipsePath(x, -4, 8), RIM, 1.4);
    glue(context, ellipsePath(x * 1.2, 22, 6, 3), '#ffb454');
  }
}

function paintScowl(context: Context): void {
  for (const side of [-1, 1]) {
    within(context, ellipsePath(side * 9, -4, 8.5), () =>
      glue(context, `M0-5L${side * 19} -12V-15H0Z`, palette.grump),
    );
  }
  strokePath(context, 'M-18-12l15 6M18-12l-15 6', RIM, 3.2);
  glue(context, 'M-6 11l1.5-5 3 4ZM6 11l-1.5-5-3 4Z', '#fff');
  strokePath(context, 'M-8 13q8-6 16 0', RIM, 2.2);
}

function shield(damage: number): TextureSource {
  return drawn({ width: 80, height: 80, detail: 2 }, (context) => {
    const bubble = ellipsePath(0, 0, 36);
    glue(context, bubble, `${palette.shield}38`);
    if (damage > 0) context.setLineDash(damage > 1 ? [11, 10] : [36, 9]);
    strokePath(context, bubble, palette.shield, 4 - damage * 0.7);
    context.setLineDash([]);
    strokePath(context, 'M-27-12a30 30 0 0 1 14-15', '#fff', 3);
    strokePath(context, CRACKS.slice(0, damage).join(''), '#fff', 1.8);
  });
}

export const grumpTextures = {
  body: drawn({ width: 66, height: 74, detail: 2 }, paintBody),
  pupils: drawn(FACE, (context) => {
    for (const x of [-9, 9]) glue(context, ellipsePath(x, -3, 3.4), palette.ink);
  }),
  lids: drawn(FACE, (context) => {
    for (const x of [-9, 9]) glue(context, ellipsePath(x, -4, 8.8), palette.grump);
    strokePath(context, 'M-16-2q7 4 13 0M16-2q-7 4-13 0', RIM, 2);
  }),
  scowl: drawn(FACE, paintScowl),
  gasp: drawn(FACE, (context) => {
    strokePath(context, 'M-17-14l11-4M17-14l-11-4', RIM, 3);
    glue(context, ellipsePath(0, 12, 5.5, 6.5), RIM);
    glue(context, ellipsePath(0, 15.5, 3.2, 2.4), '#ff7b93');
  }),
  shields: [shield(0), shield(1), shield(2)],
  pip: drawn({ width: 18, height: 20, detail: 2 }, (context) => {
    placed(context, { x: 0, y: -1 }, () => {
      const crest = 'M0-7 7-5Q7 5 0 9-7 5-7-5Z';
      glue(context, crest, palette.shield);
      strokePath(context, crest, RIM, 1.6);
    });
  }),
};
