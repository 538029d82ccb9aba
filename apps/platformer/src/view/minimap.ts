import { clamp, Position, type ReadonlyWorld, type Vector } from '@playhead/core';
import { Container, Sprite, type Texture } from 'pixi.js';
import { ROOM } from '../sim/cave/layout';
import type { Level } from '../sim/cave/level';
import { beagleOf, caveOf, Visit } from '../sim/components';
import { TILE } from '../sim/tuning';
import type { Stage } from './art/art';
import { INK } from './art/grid';

/** Tiles to a pixel of the map, and the most rooms along its side. */
const SCALE = 2;
const MOST_ROOMS = 5;
const CELL = { width: ROOM.columns / SCALE, height: ROOM.rows / SCALE };
const BORDER = 2;
/** In CSS pixels: clear of the HUD's top row. */
const MARGIN = { right: 16, top: 84 };
/** The same for a large screen, where the HUD grows with it: a share of the view's height. */
const TOP_SHARE = 0.125;

/** The players' colours, deepened to show on the map's pale rooms. */
const DOTS = ['#0a8fd6', '#e86a00'];

/** The rooms that the map shows. */
interface Extent {
  readonly column: number;
  readonly row: number;
  readonly rooms: number;
}

/** Where a player's beagle is, in the map's pixels. */
function onMap(world: ReadonlyWorld, player: number): Vector {
  const { x, y } = world.get(beagleOf(world, player), Position);
  return { x: x / TILE / SCALE, y: y / TILE / SCALE };
}

function paintRoom(
  context: CanvasRenderingContext2D,
  level: Level,
  column: number,
  row: number,
): void {
  context.fillStyle = '#b9c4ff';
  for (let y = row * CELL.height; y < (row + 1) * CELL.height; y++) {
    for (let x = column * CELL.width; x < (column + 1) * CELL.width; x++) {
      if (!level.solid[y * SCALE * level.width + x * SCALE]) context.fillRect(x, y, 1, 1);
    }
  }
  const [x, y] = [Math.floor(level.exit.x / SCALE), Math.floor(level.exit.y / SCALE)];
  if (level.plans[row * level.rooms.columns + column].onward !== 'door') return;
  context.fillStyle = '#0c9a78';
  context.fillRect(x - 1, y - 2, 3, 3);
}

function bakeMap(stage: Stage, world: ReadonlyWorld, { column, row, rooms }: Extent): Texture {
  const { level } = caveOf(world);
  const { seen } = world.resource(Visit);
  const [width, height] = [rooms * CELL.width + 2 * BORDER, rooms * CELL.height + 2 * BORDER];
  return stage.bake({ width, height }, (context) => {
    context.resetTransform();
    context.fillStyle = `${INK}e0`;
    context.fillRect(0, 0, width, height);
    context.strokeStyle = '#6f6aa8';
    context.strokeRect(0.5, 0.5, width - 1, height - 1);
    context.translate(BORDER - column * CELL.width, BORDER - row * CELL.height);
    for (let y = row; y < row + rooms; y++) {
      for (let x = column; x < column + rooms; x++) {
        context.fillStyle = '#4a4578';
        if (seen.includes(y * level.rooms.columns + x)) paintRoom(context, level, x, y);
        else context.fillRect((x + 0.5) * CELL.width, Math.floor((y + 0.5) * CELL.height), 1, 1);
      }
    }
  });
}

/** A small map of the rooms round the first beagle at this screen, which fills in as they are seen. */
export function addMinimap(stage: Stage): void {
  const view = stage.overlay.addChild(new Container());
  const map = view.addChild(new Sprite());
  const dots = stage.textures.beagles.map(() =>
    view.addChild(new Sprite({ texture: stage.textures.speck, anchor: 0, scale: 2 })),
  );
  let drawn: { level: Level; key: string; texture: Texture } | undefined;

  stage.onFrame(() => {
    view.visible = stage.hasHud;
    if (!view.visible) return;
    const { world } = stage;
    const { level } = caveOf(world);
    const { x, y } = onMap(world, stage.localPlayers[0]);
    const rooms = Math.min(MOST_ROOMS, level.rooms.columns);
    const first = (room: number): number =>
      clamp(Math.floor(room) - Math.floor(rooms / 2), 0, level.rooms.columns - rooms);
    const extent = { column: first(x / CELL.width), row: first(y / CELL.height), rooms };
    const key = `${extent.column} ${extent.row} ${world.resource(Visit).seen.length}`;
    if (drawn?.level !== level || drawn.key !== key) {
      map.texture = bakeMap(stage, world, extent);
      drawn?.texture.destroy(true);
      drawn = { level, key, texture: map.texture };
    }
    for (const [player, dot] of dots.entries()) {
      dot.visible = player < world.players;
      if (!dot.visible) continue;
      const place = onMap(world, player);
      dot.tint = world.players === 1 ? '#f0434f' : DOTS[player];
      // A partner who is off the map shows on its border.
      dot.position.set(
        clamp(BORDER + Math.round(place.x - 1 - extent.column * CELL.width), 0, map.width - 2),
        clamp(BORDER + Math.round(place.y - 1.5 - extent.row * CELL.height), 0, map.height - 2),
      );
    }
    const perCssPixel = devicePixelRatio / stage.pixelScale;
    const spare = stage.size.width - map.width;
    // Two players side by side share it, across the line between them.
    const isSplit = stage.localPlayers.length > 1 && stage.size.width > stage.size.height;
    view.position.set(
      Math.floor(isSplit ? spare / 2 : spare - MARGIN.right * perCssPixel),
      Math.round(Math.max(MARGIN.top * perCssPixel, TOP_SHARE * stage.size.height)),
    );
  });
}
