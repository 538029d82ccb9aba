import { cellArea, cellAt, type ReadonlyWorld, type TileGrid } from '@playhead/core';
import { Container } from 'pixi.js';
import { fitToPixels } from '../camera/fit-to-pixels';
import { layerOf, type Stage } from '../stage/stage';
import { type Block, Chunk, fingerprint, limitsOf, type TileLook } from './chunk';

/** How a tile grid is drawn. */
export interface TileLayerOptions<Layer extends string = string> {
  readonly layer: Layer | Container;
  /** A function is asked on each frame. A different grid is drawn afresh, and so are changed tiles. */
  readonly grid: TileGrid | ((world: ReadonlyWorld) => TileGrid | undefined);
  readonly look: TileLook;
  /** How many cells the largest picture reaches past its own, up or to the right; 0 by default. */
  readonly overhang?: number;
}

/** About how long a chunk's side is, in world units. */
const CHUNK_SIDE = 256;
const MOST_CELLS = 32;

interface Shown {
  readonly block: Block;
  readonly chunk: Chunk;
  readonly print: number;
}

/**
 * Draws a tile grid of any size at the cost of what is in view: chunks are baked as they come into
 * it, and freed as they leave. Returns the layer's container, to hide, fade or move.
 */
export function addTileLayer<Layer extends string>(
  stage: Stage<unknown, Layer>,
  { layer, grid: source, look, overhang = 0 }: TileLayerOptions<NoInfer<Layer>>,
): Container {
  const view = layerOf(stage, layer).addChild(new Container());
  const stills = view.addChild(new Container());
  const shown = new Map<string, Shown>();
  let drawn: TileGrid | undefined;

  function drop(key: string): void {
    shown.get(key)?.chunk.destroy();
    shown.delete(key);
  }

  function chunkAt(grid: TileGrid, block: Block): Chunk {
    const key = `${block.column} ${block.row}`;
    // One cell further, since a neighbour's change alters an auto-tile's edge.
    const print = fingerprint(grid, block, overhang + 1);
    const known = shown.get(key);
    if (known?.print === print) return known.chunk;
    drop(key);
    const chunk = new Chunk(stage, grid, block, look, overhang);
    shown.set(key, { block, chunk, print });
    if (chunk.still) stills.addChild(chunk.still);
    view.addChild(chunk.moving);
    return chunk;
  }

  stage.onLateFrame(({ time }) => {
    const grid = typeof source === 'function' ? source(stage.world) : source;
    if (grid !== drawn) [...shown.keys()].forEach(drop);
    drawn = grid;
    if (!grid) return;
    const size = Math.min(
      MOST_CELLS,
      Math.ceil(CHUNK_SIDE / Math.max(grid.tileWidth, grid.tileHeight)),
    );
    const { x, y, width, height } = stage.camera.visibleArea();
    const first = cellAt(grid, { x: x - view.x, y: y - view.y });
    const last = cellAt(grid, { x: x - view.x + width, y: y - view.y + height });
    for (const [key, { block, chunk }] of shown) {
      const away = Math.max(
        block.column - last.column,
        first.column - block.column - size + 1,
        block.row - last.row,
        first.row - block.row - size + 1,
      );
      // Kept for a while out of view, so that pacing at a chunk's edge doesn't bake it again and again.
      if (away > size / 2 + overhang) drop(key);
      else if (chunk.still) chunk.still.visible = away <= 0;
    }
    const limits = limitsOf(grid);
    const startOf = (cell: number): number =>
      Math.floor(Math.max(limits.first, cell) / size) * size;
    for (
      let row = startOf(first.row);
      row <= Math.min(last.row + overhang, limits.rows - 1);
      row += size
    ) {
      for (
        let column = startOf(first.column - overhang);
        column <= Math.min(last.column, limits.columns - 1);
        column += size
      ) {
        const block = { column, row, size };
        const chunk = chunkAt(grid, block);
        chunk.animate(time);
        const area = {
          ...cellArea(grid, column, row),
          width: size * grid.tileWidth,
          height: size * grid.tileHeight,
        };
        if (chunk.still) fitToPixels(stage, chunk.still, area, view);
      }
    }
  });
  return view;
}
