import type { ReadonlyWorld, Rectangle, TileGrid, Vector } from '@playhead/core';
import { Color, Container } from 'pixi.js';
import { SpriteBatch } from '../batch/sprite-batch';
import { CanvasSprite } from '../stage/canvas-sprite';
import { createFill } from '../stage/fill';
import type { Stage } from '../stage/stage';
import { matching, type Terms } from '../view/terms';
import { checkSize, type Size } from '../viewport/viewport';
import { type Chart, chartOf, paintChart } from './chart';

/** A dot on a minimap for each of some entities. */
export interface MinimapMarker {
  readonly terms: Terms;
  readonly color: number | string;
  /** In view units; 3 by default. */
  readonly size?: number;
}

/** What a minimap shows, and where. Lengths are view units, but for `area`. */
export interface MinimapOptions {
  /** A function is asked on each frame. While there is no grid, the map is hidden. */
  readonly grid: TileGrid | ((world: ReadonlyWorld) => TileGrid | undefined);
  /** A cell's colour, as 0xRRGGBB, or none: for one that is unexplored, say. It is asked five times a second. */
  readonly color: (
    tile: number,
    column: number,
    row: number,
    world: ReadonlyWorld,
  ) => number | undefined;
  /** The most room that the map may take. It keeps its proportions. */
  readonly size: Size;
  /** From back to front. */
  readonly markers?: readonly MinimapMarker[];
  /** The part of the world to show; the whole grid by default. A function is asked on each frame. */
  readonly area?: Rectangle | ((world: ReadonlyWorld) => Rectangle);
  /** `'bottomRight'` by default, since the shell has its HUD and its pause button at the top. */
  readonly corner?: 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight';
  /** From the screen's edges to the map; 8 by default. One number, or one for each axis. */
  readonly margin?: number | Readonly<Vector>;
  /** The colour behind the map, which may be translucent. */
  readonly background?: number | string;
}

const TICKS_BETWEEN_PAINTS = 12;
/** How far the background reaches round the map, in view units. */
const BORDER = 2;
/** The side of the markers' texture. */
const DOT = 8;

/** The map's top left corner on the screen. */
function placeOf(options: MinimapOptions, map: Size, screen: Size): Vector {
  const { corner = 'bottomRight', margin = 8 } = options;
  const { x, y } = typeof margin === 'number' ? { x: margin, y: margin } : margin;
  return {
    x: corner.endsWith('Left') ? x : screen.width - map.width - x,
    y: corner.startsWith('top') ? y : screen.height - map.height - y,
  };
}

function createDots(stage: Stage): SpriteBatch {
  return new SpriteBatch(
    stage.bake({ width: DOT, height: DOT }, (context) => {
      context.fillStyle = '#fff';
      context.beginPath();
      context.roundRect(-DOT / 2, -DOT / 2, DOT, DOT, stage.pixelArt ? 0 : DOT / 2);
      context.fill();
    }),
  );
}

/**
 * Draws a plan of a tile grid, with dots for entities, in a corner of the overlay while the HUD is up.
 * Returns its container, to hide or fade.
 */
export function addMinimap(stage: Stage, options: MinimapOptions): Container {
  const { grid: source, area, size, color, markers = [], background = '#0b0d17c0' } = options;
  checkSize(size, 'A minimap\'s "size"');
  const backing = createFill(background);
  backing.alpha = new Color(background).alpha;
  backing.position.set(-BORDER);
  const cells = new CanvasSprite('nearest');
  const dots = createDots(stage);
  const map = new Container({ children: [backing, cells, dots] });
  let painted: { grid: TileGrid; key: string } | undefined;

  function paintCells(grid: TileGrid, chart: Chart): void {
    const { world } = stage;
    const { column, row, width, height, step } = chart;
    const key = [
      column,
      row,
      width,
      height,
      step,
      Math.floor(world.tick / TICKS_BETWEEN_PAINTS),
    ].join();
    if (painted?.grid === grid && painted.key === key) return;
    painted = { grid, key };
    cells.paintPixels(width, height, (pixels) =>
      paintChart(pixels, grid, chart, (tile, x, y) => color(tile, x, y, world)),
    );
  }

  function placeDots(shown: Rectangle, scale: number): void {
    dots.quads.count = 0;
    for (const { terms, color, size = 3 } of markers) {
      const tint = Color.shared.setValue(color).toNumber();
      const entities = matching(stage.world, terms);
      const places = stage.placesOf(entities);
      for (const entity of entities) {
        const [x, y] = [places.x[entity] - shown.x, places.y[entity] - shown.y];
        const isOnMap = x >= 0 && y >= 0 && x <= shown.width && y <= shown.height;
        if (isOnMap) dots.quads.add(x * scale, y * scale, 0, size / DOT, tint, 1);
      }
    }
  }

  stage.onReset(() => {
    painted = undefined;
  });
  stage.onLateFrame(() => {
    const { world } = stage;
    const grid = typeof source === 'function' ? source(world) : source;
    map.visible = stage.hasHud && grid !== undefined;
    if (!grid || !map.visible) return;
    const chart = chartOf(grid, typeof area === 'function' ? area(world) : area);
    const scale = Math.min(size.width / chart.area.width, size.height / chart.area.height);
    const [width, height] = [chart.area.width * scale, chart.area.height * scale];
    paintCells(grid, chart);
    cells.scale.set(width / chart.width, height / chart.height);
    backing.setSize(width + 2 * BORDER, height + 2 * BORDER);
    map.position = placeOf(options, { width, height }, stage.size);
    placeDots(chart.area, scale);
  });
  return stage.overlay.addChild(new Container({ label: 'minimap', children: [map] }));
}
