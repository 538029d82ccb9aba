import { cellAt, clamp, shortestWay, TAU, tileAt, type Vector } from '@playhead/core';
import { directionOf, RayFan } from './ray-fan';
import { fingerprintWalls, type Walls } from './walls';

/** Squares of the world, `texel` units a side. They are counted from an origin, so they don't swim. */
export interface TexelBlock {
  readonly origin: Vector;
  readonly texel: number;
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

/** All that decides where a light falls. */
export interface LightShape extends Vector {
  readonly radius: number;
  readonly angle: number;
  readonly cone: number;
}

/** A light of up to this many texels a side is worked out whole, so that scrolling doesn't repeat it. */
const LARGEST_WHOLE = 200;
/** The share of its light that a wall has left at its `depth`. */
const LEFT_AT_DEPTH = 0.15;
/** The share of a beam's half width over which it fades. */
const BEAM_EDGE = 0.4;

/** The texels of a light that may be needed for a view, or none if it is out of sight. */
function blockOf({ x, y, radius }: LightShape, view: TexelBlock): TexelBlock | undefined {
  const { origin, texel } = view;
  const left = Math.floor((x - radius - origin.x) / texel);
  const top = Math.floor((y - radius - origin.y) / texel);
  const side = Math.ceil((2 * radius) / texel) + 1;
  const seen = overlapOf({ origin, texel, left, top, columns: side, rows: side }, view);
  if (!(seen.columns > 0 && seen.rows > 0)) return undefined;
  return side > LARGEST_WHOLE ? seen : { origin, texel, left, top, columns: side, rows: side };
}

/** The texels that two blocks share. */
export function overlapOf(one: TexelBlock, other: TexelBlock): TexelBlock {
  const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  const columns = Math.min(one.left + one.columns, other.left + other.columns) - left;
  const rows = Math.min(one.top + one.rows, other.top + other.rows) - top;
  return { ...one, left, top, columns, rows };
}

function withinBeam({ angle, cone }: LightShape, direction: number): number {
  const aside = Math.abs(shortestWay(angle, direction)) / (cone / 2);
  const inside = clamp((1 - aside) / BEAM_EDGE, 0, 1);
  return inside * inside * (3 - 2 * inside);
}

/** How much of one light reaches each texel round it, from 0 to 1. It is kept until something changes. */
export class LightField {
  block: TexelBlock | undefined;
  values = new Float32Array(0);
  private isWall = new Uint8Array(0);
  private readonly rays = new RayFan();
  private causes: readonly unknown[] = [];

  update(light: LightShape, view: TexelBlock, walls: Walls | undefined): void {
    const block = blockOf(light, view);
    this.block = block;
    if (!block) return;
    const { x, y, radius, angle, cone } = light;
    const reach = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    const causes = [
      ...[x, y, radius, cone, cone < TAU ? angle : 0],
      ...[block.texel, block.left, block.top, block.columns, block.rows],
      ...[walls?.grid, walls && fingerprintWalls(walls, reach)],
    ];
    if (causes.every((cause, index) => cause === this.causes[index])) return;
    this.causes = causes;
    const count = block.columns * block.rows;
    if (this.values.length < count) {
      this.values = new Float32Array(count);
      this.isWall = new Uint8Array(count);
    }
    if (walls) this.findWalls(light, block, walls);
    this.shine(light, block, walls !== undefined);
    if (walls) this.soakWalls(block, walls);
  }

  private findWalls(light: LightShape, block: TexelBlock, walls: Walls): void {
    const { texel, left, top, columns, rows, origin } = block;
    const { grid, isOpaque } = walls;
    const own = cellAt(grid, light);
    const furthest =
      Math.hypot(origin.x + left * texel - light.x, origin.y + top * texel - light.y) +
      (columns + rows) * texel;
    this.rays.cast(walls, light, Math.min(light.radius, furthest));
    let lastTileRow: number | undefined;
    for (let row = 0, at = 0; row < rows; row++, at += columns) {
      const tileRow = Math.floor(((top + row + 0.5) * texel) / grid.tileHeight);
      if (tileRow === lastTileRow) {
        this.isWall.copyWithin(at, at - columns, at);
        continue;
      }
      lastTileRow = tileRow;
      for (let column = 0; column < columns; column++) {
        const tileColumn = Math.floor(((left + column + 0.5) * texel) / grid.tileWidth);
        const isOwn = tileColumn === own.column && tileRow === own.row;
        this.isWall[at + column] = !isOwn && isOpaque(tileAt(grid, tileColumn, tileRow)) ? 1 : 0;
      }
    }
  }

  private shine(light: LightShape, block: TexelBlock, hasShadows: boolean): void {
    const { origin, texel, left, top, columns, rows } = block;
    const { values, isWall, rays } = this;
    const { x, y, radius } = light;
    const isBeam = light.cone < TAU;
    for (let row = 0, at = 0; row < rows; row++) {
      const down = origin.y + (top + row + 0.5) * texel - y;
      for (let column = 0; column < columns; column++, at++) {
        const across = origin.x + (left + column + 0.5) * texel - x;
        const distance = Math.sqrt(across * across + down * down);
        const nearness = 1 - distance / radius;
        let value = nearness > 0 ? nearness * nearness * (3 - 2 * nearness) : 0;
        if (hasShadows && isWall[at]) value = 0;
        if (value > 0 && (hasShadows || isBeam)) {
          const direction = directionOf(across, down);
          if (isBeam) value *= withinBeam(light, direction);
          if (hasShadows) value *= rays.unshadowed(direction, distance);
        }
        values[at] = value;
      }
    }
  }

  /** Spreads light from the floor into the walls beside it, and never out of them again. */
  private soakWalls({ texel, columns, rows }: TexelBlock, { grid, depth }: Walls): void {
    const { values, isWall } = this;
    const kept = LEFT_AT_DEPTH ** (texel / (depth * grid.tileWidth));
    const keptAslant = kept ** Math.SQRT2;
    // One sweep carries light down and to the right, and one back.
    for (const step of [1, -1]) {
      const above = -step * columns;
      for (let row = step > 0 ? 1 : rows - 2; row >= 0 && row < rows; row += step) {
        for (let i = 1; i < columns - 1; i++) {
          const at = row * columns + (step > 0 ? i : columns - 1 - i);
          if (!isWall[at]) continue;
          const straight = Math.max(values[at - step], values[at + above]);
          const aslant = Math.max(values[at + above - 1], values[at + above + 1]);
          values[at] = Math.max(values[at], straight * kept, aslant * keptAslant);
        }
      }
    }
  }
}
