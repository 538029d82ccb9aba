import type { Vector } from '@playhead/core';
import { drawn, ellipsePath, starPath, strokePath, type TextureSource } from '@playhead/render';
import type { WorldName } from '../../sim/kinds';
import { palette } from '../palette';
import { type Context, glue, type Picture, placed, sourceOf, square, within } from './paper';

const RIM = '#123f56';
/** Each adds to the one before. */
const CRACKS = [
  'M-22-29l8 11-7 6 6 6M-14-18l9-3M35 8l-11 2-2 9',
  'M14-33l-3 11 9 6-4 9M-35 10l12-1 3 9 8 1M8 35l-1-10-9-3M20-16l10-2',
];

/** The grumps of one world. */
interface Breed {
  readonly fur: string;
  readonly shade: string;
  readonly belly: string;
  readonly rim: string;
  /** The points of its outline, and how far in the gaps between them go. */
  readonly coat: readonly [points: number, inner: number];
  /** What grows on the right of its head, which is mirrored on the left. */
  readonly paintCrown: (context: Context, breed: Breed) => void;
}

function ear(context: Context, { fur, rim }: Breed): void {
  const outline = 'M7-20L22-31Q26-20 21-9Z';
  glue(context, outline, fur, 2);
  strokePath(context, outline, rim, 2);
  glue(context, 'M14-19L21-26L21-15Z', '#ff9cc2');
}

function ramsHorn(context: Context, { rim }: Breed): void {
  const curl = 'M9-21C15-33 32-29 30-15 29-8 22-8 22-13';
  strokePath(context, curl, rim, 10);
  strokePath(context, curl, '#fff0cf', 6.5);
  strokePath(context, 'M17-29l1 5M25-27l-3 4M32-19l-5 1', '#c9a074', 1.4);
}

function cactusFlower(context: Context, { rim }: Breed): void {
  strokePath(context, 'M20-13l8-6M24-2l8-2M23 10l7 4', '#fff3d9', 2);
  for (const petal of ['M0-20Q18-20 17-32 4-32 0-20', 'M0-20Q11-28 0-37Z']) {
    glue(context, petal, '#ff6fae', 1);
    strokePath(context, petal, rim, 1.5);
  }
}

export const BREEDS: Record<WorldName, Breed> = {
  valley: {
    fur: palette.grump,
    shade: '#238c99',
    belly: '#9be8cf',
    rim: RIM,
    coat: [17, 22.5],
    paintCrown: ear,
  },
  peaks: {
    fur: '#ff8f7a',
    shade: '#d95c68',
    belly: '#ffe0cf',
    rim: '#5c1f3d',
    coat: [26, 22],
    paintCrown: ramsHorn,
  },
  canyon: {
    fur: '#a6dc4c',
    shade: '#5fa83f',
    belly: '#e6f7a0',
    rim: '#1f4a2c',
    coat: [9, 23.4],
    paintCrown: cactusFlower,
  },
};

function paintBody(context: Context, breed: Breed): void {
  const { fur, shade, belly, rim, coat } = breed;
  for (const _ of ['right', 'left']) {
    breed.paintCrown(context, breed);
    context.scale(-1, 1);
  }
  const outline = starPath(coat[0], 25.5, coat[1]);
  glue(context, outline, shade, 3);
  within(context, outline, () => {
    glue(context, ellipsePath(-2, -4, 23), fur);
    glue(context, ellipsePath(0, 19, 15, 12), belly);
  });
  strokePath(context, outline, rim, 2);
  for (const x of [-9, 9]) {
    glue(context, ellipsePath(x, -4, 8), '#fffbe6');
    strokePath(context, ellipsePath(x, -4, 8), rim, 1.4);
    glue(context, ellipsePath(x * 1.2, 22, 6, 3), '#ffb454');
  }
}

function paintPupils(context: Context): void {
  for (const x of [-9, 9]) glue(context, ellipsePath(x, -3, 3.4), palette.ink);
}

function paintScowl(context: Context, { fur, rim }: Breed): void {
  for (const side of [-1, 1]) {
    within(context, ellipsePath(side * 9, -4, 8.5), () =>
      glue(context, `M0-5L${side * 19} -12V-15H0Z`, fur),
    );
  }
  strokePath(context, 'M-18-12l15 6M18-12l-15 6', rim, 3.2);
  glue(context, 'M-6 11l1.5-5 3 4ZM6 11l-1.5-5-3 4Z', '#fff');
  strokePath(context, 'M-8 13q8-6 16 0', rim, 2.2);
}

function paintLids(context: Context, { fur, rim }: Breed): void {
  for (const x of [-9, 9]) glue(context, ellipsePath(x, -4, 8.8), fur);
  strokePath(context, 'M-16-2q7 4 13 0M16-2q-7 4-13 0', rim, 2);
}

function paintGasp(context: Context, { rim }: Breed): void {
  strokePath(context, 'M-17-14l11-4M17-14l-11-4', rim, 3);
  glue(context, ellipsePath(0, 12, 5.5, 6.5), rim);
  glue(context, ellipsePath(0, 15.5, 3.2, 2.4), '#ff7b93');
}

function paintWings(context: Context): void {
  for (const _ of ['right', 'left']) {
    const wing = 'M16-4Q30-26 56-16 49-9 51 2 42-3 38 8 30 2 18 12Z';
    glue(context, wing, '#7a4fc0', 2);
    strokePath(context, wing, palette.ink, 2);
    strokePath(context, 'M32-16 50 0M32-16l6 22', '#b592f0', 1.5);
    context.scale(-1, 1);
  }
}

function paintShield(context: Context, damage: number): void {
  const bubble = ellipsePath(0, 0, 36);
  glue(context, bubble, `${palette.shield}38`);
  if (damage > 0) context.setLineDash(damage > 1 ? [11, 10] : [36, 9]);
  strokePath(context, bubble, palette.shield, 4 - damage * 0.7);
  context.setLineDash([]);
  strokePath(context, 'M-27-12a30 30 0 0 1 14-15', '#fff', 3);
  strokePath(context, CRACKS.slice(0, damage).join(''), '#fff', 1.8);
}

function paintPip(context: Context): void {
  const crest = 'M0-8 7-6Q7 4 0 8-7 4-7-6Z';
  glue(context, crest, palette.shield);
  strokePath(context, crest, RIM, 1.6);
}

/** Where one of `count` pips stands over a shield. */
export function pipPlace(index: number, count: number): Vector {
  return { x: (index - (count - 1) / 2) * 17, y: -40 };
}

/** A whole grump that holds still. */
export function grumpPicture(world: WorldName, hasWings: boolean, shield = 0): Picture {
  return square(hasWings ? 120 : 100, (context) => {
    if (hasWings) paintWings(context);
    for (const paint of [paintBody, paintPupils, paintScowl]) paint(context, BREEDS[world]);
    if (shield > 0) paintShield(context, 0);
    for (let i = 0; i < shield; i++) placed(context, pipPlace(i, shield), () => paintPip(context));
  });
}

function partsOf(breed: Breed): Record<'body' | 'lids' | 'scowl' | 'gasp', TextureSource> {
  const part = (size: number, paint: typeof paintBody): TextureSource =>
    sourceOf(square(size, (context) => paint(context, breed), 2.2));
  return {
    body: part(78, paintBody),
    lids: part(48, paintLids),
    scowl: part(48, paintScowl),
    gasp: part(48, paintGasp),
  };
}

export const grumpTextures = {
  valley: partsOf(BREEDS.valley),
  peaks: partsOf(BREEDS.peaks),
  canyon: partsOf(BREEDS.canyon),
  pupils: sourceOf(square(48, paintPupils, 2)),
  wings: drawn({ width: 120, height: 56, detail: 2 }, paintWings),
  shields: [0, 1, 2].map((damage) =>
    sourceOf(square(80, (context) => paintShield(context, damage), 2)),
  ),
  pip: sourceOf(square(20, paintPip, 2)),
};
