import type { Vector } from '@playhead/core';
import type { Texture } from 'pixi.js';
import type { Baker, TextureSource } from '../texture/texture-source';
import { drawTexture } from './draw-texture';

/** Whether the tile in a cell is of a piece with its neighbour. */
export type Joins = (column: number, row: number) => boolean;

/** The 47 shapes of one kind of ground. */
export interface AutoTiles {
  /** The shape for a cell, with an edge or a corner wherever a neighbour isn't joined to it. */
  textureAt(column: number, row: number, joins: Joins): Texture;
}

/** Where each quarter of a cell's tile lies on the sheet, in half tiles: top left first, by rows. */
export function quartersOf(column: number, row: number, joins: Joins): Vector[] {
  return [0, 1, 2, 3].map((quarter) => {
    const [x, y] = [quarter % 2, quarter >> 1];
    const across = joins(column + 2 * x - 1, row);
    const down = joins(column, row + 2 * y - 1);
    if (across && down && !joins(column + 2 * x - 1, row + 2 * y - 1)) return { x: 2 + x, y };
    return { x: across ? 2 - x : 3 * x, y: 2 + (down ? 2 - y : 3 * y) };
  });
}

function cutUp(texture: Texture, baker: Baker): AutoTiles {
  const half = { width: texture.width / 4, height: texture.height / 6 };
  const shapes = new Map<number, Texture>();
  function bake(quarters: readonly Vector[]): Texture {
    return baker.bake({ width: 2 * half.width, height: 2 * half.height }, (context) => {
      for (const [quarter, { x, y }] of quarters.entries()) {
        const part = { ...half, x: x * half.width, y: y * half.height };
        drawTexture(
          context,
          texture,
          part,
          ((quarter % 2) - 1) * half.width,
          ((quarter >> 1) - 1) * half.height,
        );
      }
    });
  }
  return {
    textureAt(column, row, joins): Texture {
      const quarters = quartersOf(column, row, joins);
      const key = quarters.reduce((sum, { x, y }) => sum * 24 + y * 4 + x, 0);
      const shape = shapes.get(key) ?? bake(quarters);
      shapes.set(key, shape);
      return shape;
    },
  };
}

/**
 * Auto-tiling from a sheet two tiles wide and three high, laid out as in RPG Maker: the top right
 * tile has the four inner corners, and the lower four make a square of ground with all its edges.
 */
export function autoTiles(sheet: TextureSource): TextureSource<AutoTiles> {
  return {
    load(baker): AutoTiles | Promise<AutoTiles> {
      const texture = sheet.load(baker);
      return texture instanceof Promise
        ? texture.then((loaded) => cutUp(loaded, baker))
        : cutUp(texture, baker);
    },
  };
}
