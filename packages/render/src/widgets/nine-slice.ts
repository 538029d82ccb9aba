import { Rectangle, type Texture } from 'pixi.js';
import { drawTexture } from '../tiles/draw-texture';
import type { Size } from '../viewport/viewport';

/** A frame that fits any size: its corners stay as they are, and its edges and middle stretch. */
export interface NineSlice {
  readonly texture: Texture;
  /** How far the corners reach into the texture, in world units: one number, or one for each side. */
  readonly border: number | Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
}

/** A stretch of the texture along one axis, and the stretch of the frame that it fills. */
interface Slice {
  readonly from: number;
  readonly length: number;
  readonly to: number;
  readonly scale: number;
}

function bordersOf({ texture, border }: NineSlice): Exclude<NineSlice['border'], number> {
  const sides =
    typeof border === 'number'
      ? { left: border, top: border, right: border, bottom: border }
      : border;
  const { width, height } = texture;
  if (!(sides.left + sides.right < width && sides.top + sides.bottom < height)) {
    throw new Error(`A frame's "border" leaves no middle in its texture of ${width} by ${height}`);
  }
  return sides;
}

/** In a frame too small for its corners, they shrink together. */
function slicesOf(
  whole: number,
  before: number,
  after: number,
  wanted: number,
  pixelScale: number,
): Slice[] {
  const shrink = Math.min(1, wanted / (before + after));
  const cuts = [0, before, whole - after, whole];
  // Slices meet on whole pixels, or a faint seam would show between them.
  const edges = [0, before * shrink, wanted - after * shrink, wanted].map(
    (units) => Math.round(units * pixelScale) / pixelScale,
  );
  return [0, 1, 2]
    .filter((i) => edges[i + 1] > edges[i])
    .map((i) => {
      const length = cuts[i + 1] - cuts[i];
      return { from: cuts[i], length, to: edges[i], scale: (edges[i + 1] - edges[i]) / length };
    });
}

/** Paints a frame round the origin. */
export function paintNineSlice(
  context: CanvasRenderingContext2D,
  nineSlice: NineSlice,
  { width, height }: Size,
): void {
  const { left, top, right, bottom } = bordersOf(nineSlice);
  const { texture } = nineSlice;
  const { a: pixelScale } = context.getTransform();
  const columns = slicesOf(texture.width, left, right, width, pixelScale);
  // A frame of an atlas may have lost its margins, where its neighbours now lie.
  const kept = texture.trim ?? new Rectangle(0, 0, texture.width, texture.height);
  for (const row of slicesOf(texture.height, top, bottom, height, pixelScale)) {
    for (const column of columns) {
      const part = new Rectangle(column.from, row.from, column.length, row.length).fit(kept);
      const { x, y } = part;
      part.x -= kept.x;
      part.y -= kept.y;
      context.save();
      context.transform(column.scale, 0, 0, row.scale, column.to - width / 2, row.to - height / 2);
      drawTexture(context, texture, part, x - column.from, y - row.from);
      context.restore();
    }
  }
}
