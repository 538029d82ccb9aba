import { createRandom, type Random } from '@playhead/core';
import type { Paint } from '@playhead/render';
import { ellipsePath, polygonPath, strokePath } from '@playhead/render';
import type { Form, Material } from '../../sim/kinds';
import { roofCorners } from '../../sim/levels/level';
import { type Context, card, glue, placed, within } from './paper';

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

const SURFACES = { wood: grain, stone: masonry, ice: frost };

function outlineOf({ form, width, height }: BlockLook): Path2D {
  if (form === 'roof') return polygonPath(roofCorners(width - 2, height - 2));
  return form === 'ball' ? ellipsePath(0, 0, width / 2 - 1) : card(width - 2, height - 2, 3);
}

export function paintBlock(look: BlockLook): Paint {
  return (context) => {
    const { face, edge } = materialColors[look.material];
    const outline = outlineOf(look);
    const random = createRandom(look.width * 1000 + look.height);
    glue(context, outline, face, 3);
    within(context, outline, () => SURFACES[look.material](context, look, random));
    strokePath(context, outline, edge, 2);
  };
}

/** A bumper: a sleepy stick of candy-striped rubber. */
export function paintBumper(width: number, height: number): Paint {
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
