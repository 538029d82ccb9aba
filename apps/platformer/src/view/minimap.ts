import { clamp, Position, playerColor, type ReadonlyWorld, type Vector } from '@playhead/core';
import type { Size } from '@playhead/render';
import { Container, Sprite, type Texture } from 'pixi.js';
import { ROOM } from '../sim/cave/layout';
import type { Level } from '../sim/cave/level';
import { beagleOf, caveOf, Visit } from '../sim/components';
import { TILE } from '../sim/tuning';
import type { Stage } from './art/art';
import { INK } from './art/grid';
import { panelHeight } from './panels';

/** A room's size on the map, and the most rooms shown: in a corner, and in an upright phone's panel. */
const CORNER = { width: 13, height: 10, columns: 5, rows: 3 };
const PANEL = { width: 19, height: 12, columns: 9, rows: 3 };
const BORDER = 2;
/** In CSS pixels: clear of the HUD's top row. */
const MARGIN = { right: 16, top: 84 };
/** The same for a large screen, where the HUD grows with it: a share of the view's height. */
const TOP_SHARE = 0.125;
const COLOURS = {
  edge: '#6f6aa8',
  unknown: '#2c2450',
  seen: '#7c86d8',
  way: '#ffc94a',
  door: '#7dffd8',
};

/** The rooms that the map shows, and the size of each. */
interface Extent extends Size {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

type Box = (colour: string, x: number, y: number, width: number, height: number) => void;

/** Where a player's beagle is, in rooms. */
function placeOf(world: ReadonlyWorld, player: number): Vector {
  const { x, y } = world.get(beagleOf(world, player), Position);
  return { x: x / TILE / ROOM.columns, y: y / TILE / ROOM.rows };
}

/** A room is a box. Once it is seen it shows its ways out, in gold where they lead somewhere new. */
function drawRooms(box: Box, level: Level, seen: readonly number[], extent: Extent): void {
  const { width, height, columns, rows } = extent;
  const [across, down] = [columns * width + 2 * BORDER, rows * height + 2 * BORDER];
  box(COLOURS.edge, -BORDER, -BORDER, across, down);
  box(INK, 1 - BORDER, 1 - BORDER, across - 2, down - 2);
  const cells = Array.from({ length: columns * rows }, (_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const room = (extent.row + row) * level.rooms.columns + extent.column + column;
    return { room, x: column * width, y: row * height };
  });
  const middle = { x: Math.floor(width / 2), y: height / 2 };
  for (const { room, x, y } of cells) {
    box(seen.includes(room) ? COLOURS.seen : COLOURS.unknown, x + 1, y + 1, width - 2, height - 2);
    if (level.plans[room].onward !== 'door') continue;
    for (const [line, half] of [0, 1, 2, 3, 2, 2].entries())
      box(COLOURS.door, x + middle.x - half, y + middle.y - 3 + line, 2 * half + 1, 1);
    box(INK, x + middle.x, y + middle.y + 1, 1, 2);
  }
  const wayTo = (room: number): string => (seen.includes(room) ? COLOURS.seen : COLOURS.way);
  for (const { room, x, y } of cells.filter((cell) => seen.includes(cell.room))) {
    const { left, right, bottom } = level.plans[room];
    if (left) box(wayTo(room - 1), x - 2, y + middle.y - 1, 3, 3);
    if (right) box(wayTo(room + 1), x + width - 1, y + middle.y - 1, 3, 3);
    if (bottom === undefined) continue;
    const shaft = clamp(Math.round((bottom / ROOM.columns) * width), 1, width - 4);
    box(wayTo(room + level.rooms.columns), x + shaft, y + height - 1, 3, 3);
  }
}

/** Bakes a picture of boxes, whose origin is a border's width in from its top left corner. */
function bakeBoxes(stage: Stage, width: number, height: number, draw: (box: Box) => void): Texture {
  const anchor = { x: BORDER / width, y: BORDER / height };
  return stage.bake({ width, height, anchor }, (context) => {
    context.translate(BORDER - width / 2, BORDER - height / 2);
    draw((colour, ...area) => {
      context.fillStyle = colour;
      context.fillRect(...area);
    });
  });
}

function extentOf(stage: Stage): Extent {
  const { width, height, ...most } = panelHeight(stage) > 0 ? PANEL : CORNER;
  const side = caveOf(stage.world).level.rooms.columns;
  const { x, y } = placeOf(stage.world, stage.localPlayers[0]);
  const [columns, rows] = [Math.min(most.columns, side), Math.min(most.rows, side)];
  const first = (room: number, count: number): number =>
    clamp(Math.floor(room) - Math.floor(count / 2), 0, side - count);
  return { width, height, columns, rows, column: first(x, columns), row: first(y, rows) };
}

function cornerOf(stage: Stage, { width, height, columns, rows }: Extent): Vector {
  const { size, pixelScale, localPlayers } = stage;
  const spare = size.width - columns * width;
  const panel = panelHeight(stage);
  if (panel > 0) return { x: Math.floor(spare / 2), y: panel - rows * height - 8 };
  const perCssPixel = devicePixelRatio / pixelScale;
  // Two players side by side share it, across the line between them.
  const isSplit = localPlayers.length > 1 && size.width > size.height;
  return {
    x: Math.floor(isSplit ? spare / 2 : spare - BORDER - MARGIN.right * perCssPixel),
    y: BORDER + Math.round(Math.max(MARGIN.top * perCssPixel, TOP_SHARE * size.height)),
  };
}

/** A map of the rooms round the first beagle at this screen, which fills in as they are seen. */
export function addMinimap(stage: Stage): void {
  const view = stage.overlay.addChild(new Container());
  let map: Sprite | undefined;
  const dots = ['#ffffff', playerColor(0), playerColor(1)].map((colour) => {
    const texture = bakeBoxes(stage, 5, 5, (box) => {
      box(INK, -2, -2, 5, 5);
      box(colour, -1, -1, 3, 3);
    });
    return view.addChild(new Sprite(texture));
  });
  let drawn: { level: Level; key: string } | undefined;

  stage.onFrame(() => {
    view.visible = stage.hasHud;
    if (!view.visible) return;
    const { world } = stage;
    const { level } = caveOf(world);
    const { seen } = world.resource(Visit);
    const extent = extentOf(stage);
    const { column, row, width, height, columns, rows } = extent;
    const key = `${column} ${row} ${width} ${seen.length}`;
    if (drawn?.level !== level || drawn.key !== key) {
      const [across, down] = [columns * width + 2 * BORDER, rows * height + 2 * BORDER];
      const texture = bakeBoxes(stage, across, down, (box) => drawRooms(box, level, seen, extent));
      map?.destroy({ texture: true, textureSource: true });
      map = view.addChildAt(new Sprite(texture), 0);
      drawn = { level, key };
    }
    for (const [index, dot] of dots.entries()) {
      dot.visible = index > 0 === world.players > 1;
      if (!dot.visible) continue;
      const { x, y } = placeOf(world, Math.max(0, index - 1));
      // A partner who is off the map shows on its border.
      dot.x = Math.floor(clamp(x - column, 0, columns) * width);
      dot.y = Math.floor(clamp(y - row, 0, rows) * height);
    }
    view.position.copyFrom(cornerOf(stage, extent));
  });
}
