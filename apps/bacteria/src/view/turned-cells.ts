import type { Texture } from 'pixi.js';
import type { Stage } from './art/art';

/** How many ways a cell may lie. They are spread over half a turn, since most shapes then repeat. */
const WAYS = 6;

/**
 * Gives a look's cell, already turned to about an angle. Canvas 2D takes four times as long to draw
 * a picture that it has to turn, and a full dish has hundreds of cells.
 */
export function turnedCells(stage: Stage): (look: number, angle: number) => Texture {
  const baked: Texture[] = [];
  return (look, angle) => {
    const way = Math.round((WAYS * Math.abs(angle)) / Math.PI) % WAYS;
    const { width, height, source } = stage.textures.looks[look].cell();
    baked[look * WAYS + way] ??= stage.bake({ width, height, detail: 1.6 }, (brush) => {
      brush.imageSmoothingQuality = 'low';
      brush.rotate((way * Math.PI) / WAYS);
      brush.drawImage(source.resource, -width / 2, -height / 2, width, height);
    });
    return baked[look * WAYS + way];
  };
}
