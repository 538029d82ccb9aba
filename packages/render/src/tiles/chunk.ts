import { cellArea, type TileGrid, tileAt } from '@playhead/core';
import { Container, Matrix, Sprite, type Texture } from 'pixi.js';
import { type Clip, frameAt } from '../animation/clip';
import type { Baker } from '../texture/texture-source';
import { drawTexture } from './draw-texture';

/** A picture in a cell, flipped as Tiled does it: first across the diagonal, then across and down. */
interface FlippedTile {
  readonly picture: Texture | Clip;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly flipDiagonal?: boolean;
}

/** What a cell shows. A picture stands on its cell's bottom left corner, whatever its size. */
type TilePicture = Texture | Clip | FlippedTile | undefined;

/** Gives a cell's picture, or several from back to front. It is asked about empty cells too. */
export type TileLook = (
  tile: number,
  column: number,
  row: number,
  grid: TileGrid,
) => TilePicture | readonly TilePicture[];

/** A square of cells. */
export interface Block {
  readonly column: number;
  readonly row: number;
  readonly size: number;
}

/** How far past its edges a grid's `outside` is drawn, in cells. */
const SURROUND = 128;

/** The cells that are drawn: from `first`, on both axes, up to but not including these. */
export function limitsOf({ columns, rows, outside }: TileGrid): {
  first: number;
  columns: number;
  rows: number;
} {
  const margin = outside ? SURROUND : 0;
  return { first: 0 - margin, columns: columns + margin, rows: rows + margin };
}

/** Changes whenever a tile in the block, or within `margin` cells of it, does. */
export function fingerprint(grid: TileGrid, { column, row, size }: Block, margin: number): number {
  let sum = 0;
  for (let y = row - margin; y < row + size + margin; y++) {
    for (let x = column - margin; x < column + size + margin; x++) {
      sum = Math.imul(sum ^ tileAt(grid, x, y), 0x9e3779b1);
      sum ^= sum >>> 15;
    }
  }
  return sum;
}

/** From a picture's own units, with the origin at its centre, to the world. */
function placementOf(
  grid: TileGrid,
  column: number,
  row: number,
  texture: Texture,
  tile: FlippedTile,
): Matrix {
  const { x, y, height: cellHeight } = cellArea(grid, column, row);
  const across = tile.flipX ? -1 : 1;
  const down = tile.flipY ? -1 : 1;
  const { width, height } = texture;
  return tile.flipDiagonal
    ? new Matrix(0, down, across, 0, x + height / 2, y + cellHeight - width / 2)
    : new Matrix(across, 0, 0, down, x + width / 2, y + cellHeight - height / 2);
}

function paintTile(context: CanvasRenderingContext2D, picture: Texture, placement: Matrix): void {
  const { a, b, c, d, tx, ty } = placement;
  const whole = { x: 0, y: 0, width: picture.frame.width, height: picture.frame.height };
  const left = (picture.trim?.x ?? 0) - picture.width / 2;
  const top = (picture.trim?.y ?? 0) - picture.height / 2;
  if (a === 1 && d === 1) {
    drawTexture(context, picture, whole, tx + left, ty + top);
    return;
  }
  context.save();
  context.transform(a, b, c, d, tx, ty);
  drawTexture(context, picture, whole, left, top);
  context.restore();
}

/** One block of a layer: its still tiles baked into a single sprite, and a sprite for each that moves. */
export class Chunk {
  readonly still: Sprite | undefined;
  readonly moving = new Container();
  private readonly clips = new Map<Sprite, Clip>();

  constructor(baker: Baker, grid: TileGrid, block: Block, look: TileLook, overhang: number) {
    const stills: [Texture, Matrix][] = [];
    const limits = limitsOf(grid);
    const bottom = Math.min(limits.rows, block.row + block.size + overhang);
    const right = Math.min(limits.columns, block.column + block.size);
    for (let row = block.row; row < bottom; row++) {
      for (let column = Math.max(limits.first, block.column - overhang); column < right; column++) {
        for (const shown of [look(tileAt(grid, column, row), column, row, grid)].flat()) {
          if (!shown) continue;
          const tile = 'picture' in shown ? shown : { picture: shown };
          const { picture } = tile;
          if (!('frames' in picture)) {
            stills.push([picture, placementOf(grid, column, row, picture, tile)]);
          } else if (column >= block.column && row < block.row + block.size) {
            const sprite = this.moving.addChild(
              new Sprite({ texture: frameAt(picture, 0), anchor: 0.5 }),
            );
            sprite.setFromMatrix(placementOf(grid, column, row, sprite.texture, tile));
            this.clips.set(sprite, picture);
          }
        }
      }
    }
    if (stills.length === 0) return;
    const { x, y, width, height } = cellArea(grid, block.column, block.row);
    const shape = {
      width: width * block.size,
      height: height * block.size,
      anchor: { x: 0, y: 0 },
    };
    const texture = baker.bake(shape, (context) => {
      context.translate(-shape.width / 2 - x, -shape.height / 2 - y);
      for (const [picture, placement] of stills) paintTile(context, picture, placement);
    });
    this.still = new Sprite({ texture, x, y });
  }

  animate(time: number): void {
    for (const [sprite, clip] of this.clips) sprite.texture = frameAt(clip, time);
  }

  destroy(): void {
    this.still?.destroy({ texture: true, textureSource: true });
    this.moving.destroy({ children: true });
  }
}
