import { createRandom, type Random } from '@playhead/core';
import type { Paint } from '@playhead/render';
import { ellipsePath, polygonPath, starPath, strokePath } from '@playhead/render';
import { BUMPER_THICKNESS, roofCorners } from '../../sim/format/geometry';
import type { Form, Material } from '../../sim/kinds';
import { type Context, card, glue, type Picture, placed, within } from './paper';

/** Room round a block for its shadow. */
const MARGIN = 16;

export interface BlockLook {
  readonly material: Material;
  readonly form: Form;
  readonly width: number;
  readonly height: number;
}

export const materialColors = {
  wood: { face: '#e9a257', light: '#ffc983', dark: '#b56a35', edge: '#6e3524' },
  stone: { face: '#a9a3c2', light: '#d3cfe4', dark: '#7d769e', edge: '#433a68' },
  ice: { face: '#a5e6fa', light: '#ffffff', dark: '#6cc1ec', edge: '#3d7fc0' },
  keg: { face: '#e8443f', light: '#ff8a6b', dark: '#b02a3c', edge: '#5c1230' },
  iron: { face: '#4a5568', light: '#8793a8', dark: '#323a4d', edge: '#12141f' },
} as const;

function grain(context: Context, { form, width, height }: BlockLook, random: Random): void {
  const { light, dark, edge } = materialColors.wood;
  if (form === 'roof') {
    for (let y = height / 2, row = 0; y > -height / 2; y -= 11, row++) {
      for (let x = -width / 2 + (row % 2) * 8; x < width / 2; x += 16) {
        glue(
          context,
          ellipsePath(x, y - 8, 8.5, 9),
          random.pick(['#d9574a', '#e8705a', '#c9483f']),
          1.5,
        );
      }
    }
  } else if (width === height) {
    const reach = width / 2 - 7;
    glue(context, card(2 * reach, 2 * reach, 1), dark);
    for (const x of [-reach / 3, reach / 3])
      strokePath(context, `M${x} ${-reach}V${reach}`, '#96532d', 1);
    placed(context, { x: 0, y: 0, angle: -Math.PI / 4 }, () =>
      glue(context, card(width * 1.1, 8, 1), light, 1.5),
    );
  } else {
    const [long, short] = [Math.max(width, height) / 2, Math.min(width, height) / 2];
    placed(context, { x: 0, y: 0, angle: width < height ? Math.PI / 2 : 0 }, () => {
      for (const y of [-short / 2.5, short / 2.2]) {
        const bend = random.range(-4, 4);
        strokePath(
          context,
          `M${14 - long} ${y}q${long / 2} ${bend} ${long - 12} 0t${long - 20} 0`,
          dark,
          1.2,
        );
      }
      strokePath(context, ellipsePath(random.range(-long / 2, long / 2), 0, 4.5, 2), dark, 1.2);
      for (const x of [7 - long, long - 7]) glue(context, ellipsePath(x, 0, 1.8), edge);
    });
  }
}

function masonry(context: Context, { width, height }: BlockLook, random: Random): void {
  const { face, light, dark } = materialColors.stone;
  const rows = Math.max(1, Math.round(height / 20));
  const tall = height / rows;
  const wide = width <= 20 ? width : 30;
  glue(context, card(width, height, 0), dark);
  for (let row = 0; row < rows; row++) {
    const offset = wide < width ? (row % 2) * 15 : 0;
    for (let x = -width / 2 - offset; x < width / 2; x += wide) {
      placed(context, { x: x + wide / 2, y: (row + 0.5) * tall - height / 2 }, () => {
        glue(context, card(wide - 2, tall - 2, 4), random.pick([face, '#b9b3d0', '#9d97ba']));
        strokePath(context, `M${5 - wide / 2} ${4.5 - tall / 2}h${wide / 3}`, light, 1.6);
        glue(context, ellipsePath(random.range(-4, 5), random.range(0, 5), 1.2), dark);
      });
    }
  }
}

function frost(context: Context, { width, height }: BlockLook, random: Random): void {
  const { light, dark } = materialColors.ice;
  const reach = (width + height) / 2;
  glue(context, `M${width / 2} ${-height / 4}V${height / 2}H${-width / 4}Z`, `${dark}90`);
  for (let x = 8 - reach; x < reach; x += random.range(26, 44)) {
    strokePath(context, `M${x - 90} 90l180-180`, `${light}b0`, 5);
    strokePath(context, `M${x - 81} 90l180-180`, `${light}90`, 1.5);
  }
}

function staves(context: Context, { width, height }: BlockLook): void {
  const { light, dark, edge } = materialColors.keg;
  strokePath(context, `M${-width / 3} ${-height}V${height}`, light, 4);
  strokePath(context, `M${width / 2.6} ${-height}V${height}`, dark, 8);
  for (const y of [-height * 0.35, height * 0.35]) {
    strokePath(context, `M${-width} ${y}H${width}`, edge, 6);
    strokePath(context, `M${-width} ${y}H${width}`, '#ffd95a', 3);
  }
  glue(
    context,
    starPath(8, Math.min(width, height) * 0.33, Math.min(width, height) * 0.16),
    '#fff3a8',
    1,
  );
}

function rivets(context: Context, look: BlockLook): void {
  const { light, dark } = materialColors.iron;
  const [long, short] = [Math.max(look.width, look.height), Math.min(look.width, look.height)];
  strokePath(context, outlineOf(look), light, 7);
  if (look.form === 'ball') {
    glue(context, ellipsePath(long / 14, long / 14, long / 2.5), dark);
    glue(context, ellipsePath(-long / 5, -long / 5, long / 9), '#c6d0e0');
    return;
  }
  const count = Math.max(1, Math.round((long - 20) / 26));
  placed(context, { x: 0, y: 0, angle: look.width < look.height ? Math.PI / 2 : 0 }, () => {
    for (const y of short > 30 ? [10 - short / 2, short / 2 - 10] : [0]) {
      for (let i = 0; i <= count; i++) {
        glue(context, ellipsePath((i / count - 0.5) * (long - 20), y, 2.4), '#e6c06a', 1);
      }
    }
  });
}

const SURFACES = { wood: grain, stone: masonry, ice: frost, keg: staves, iron: rivets };

function outlineOf({ material, form, width, height }: BlockLook): Path2D {
  if (form === 'roof') return polygonPath(roofCorners(width - 2, height - 2));
  if (form === 'ball') return ellipsePath(0, 0, width / 2 - 1);
  return card(width - 2, height - 2, material === 'keg' ? 8 : 3);
}

function paintBlock(look: BlockLook): Paint {
  return (context) => {
    const { face, edge } = materialColors[look.material];
    const outline = outlineOf(look);
    const random = createRandom(Math.round(look.width * 1000 + look.height));
    glue(context, outline, face, 3);
    within(context, outline, () => SURFACES[look.material](context, look, random));
    strokePath(context, outline, edge, 2);
  };
}

/** A bumper: a sleepy stick of candy-striped rubber. */
function paintBumper(width: number, height: number): Paint {
  return (context) => {
    const outline = card(width, height, 11);
    glue(context, outline, '#fff3d9', 4);
    within(context, outline, () => {
      for (let x = -width / 2; x < width / 2 + 20; x += 30) {
        glue(context, `M${x} -20h15l-20 40h-15Z`, '#ff5f8f');
      }
      strokePath(context, `M${10 - width / 2} ${height / 2 - 7}H${width / 2 - 10}`, '#ffffff90', 3);
    });
    strokePath(context, outline, '#8e1f55', 2.5);
    placed(context, { x: 0, y: 0, angle: -Math.PI / 2 }, () => {
      glue(context, ellipsePath(0, 0, 17), '#fff3d9', 2);
      strokePath(context, ellipsePath(0, 0, 17), '#8e1f55', 2.5);
      strokePath(context, 'M-11-3q4 5 8 0M3-3q4 5 8 0M-3 7q3 3 6 0', '#8e1f55', 2);
    });
  };
}

export function blockPicture(look: BlockLook): Picture {
  const { width, form } = look;
  const height = form === 'ball' ? width : look.height;
  const paint = paintBlock({ ...look, height });
  return { width: width + MARGIN, height: height + MARGIN, detail: 2, paint };
}

export function bumperPicture(length: number): Picture {
  const paint = paintBumper(length, BUMPER_THICKNESS);
  return { width: length + MARGIN, height: BUMPER_THICKNESS + 2 * MARGIN, detail: 2, paint };
}

export function paintBoulder(context: Context): void {
  const { face, light, dark, edge } = materialColors.stone;
  const outline = new Path2D('M-20-54 18-55 46-35 57 0 46 35 16 56-22 53-49 30-57-4-46-35Z');
  glue(context, outline, dark, 4);
  within(context, outline, () => glue(context, ellipsePath(-8, -10, 54), face));
  for (const [x, y, size] of [
    [-26, -32, 8],
    [30, -26, 6],
    [-34, 22, 5],
  ]) {
    glue(context, ellipsePath(x, y + 1.5, size), light);
    glue(context, ellipsePath(x, y, size), dark);
  }
  strokePath(context, outline, edge, 3);
  strokePath(context, 'M-26-4q8-12 16 0M10-4q8-12 16 0', edge, 4);
  glue(context, 'M-15 12h30a15 16 0 0 1-30 0', edge);
}
