import { clamp } from '../../maths/geometry';
import {
  cellAt,
  cellCentre,
  type TileGrid,
  type TileTest,
  tileAt,
} from '../../maths/tiles/tile-grid';
import type { SolidShape, Solids } from './solids';

/** A tile grid as walls for movers. */
export interface TopDownTerrain {
  readonly grid: TileGrid;
  /** Which tiles are walls. By default, all that aren't empty. */
  readonly isSolid?: TileTest;
}

/** A step is shorter than the radius, so that the centre never gets into a wall or past a thin one. */
const STEP_RADII = 0.9;
const MOST_STEPS = 256;
/** Enough for a corner between two walls and a third. */
const MOST_PUSHES = 4;
/** An overlap of less than this share of the radius is rounding. */
const SKIN = 1e-9;
/** How many cells away a mover that is buried in tiles looks for open ground. */
const RESCUE_CELLS = 8;

const isFilled: TileTest = (tile) => tile !== 0;

/** Moves one circle at a time among walls. The caller sets the circle's fields, and reads them back. */
export class Slider {
  entity = 0;
  mask = 0;
  // These start as fractions so that V8 stores them as doubles from the first.
  radius = 0.5;
  x = 0.5;
  y = 0.5;
  /** The direction out of the last wall that it met, or (0, 0). */
  wallX = 0.5;
  wallY = 0.5;
  /** What `#measure` found: the deepest overlap, and the direction out of it. */
  #depth = 0.5;
  #outX = 0.5;
  #outY = 0.5;
  readonly #grid: TileGrid | undefined;
  readonly #isSolid: TileTest;
  readonly #solids: Solids;
  readonly #columnsPerUnit: number;
  readonly #rowsPerUnit: number;

  constructor(terrain: TopDownTerrain | undefined, solids: Solids) {
    this.#grid = terrain?.grid;
    this.#isSolid = terrain?.isSolid ?? isFilled;
    this.#solids = solids;
    this.#columnsPerUnit = 1 / (terrain?.grid.tileWidth ?? 1);
    this.#rowsPerUnit = 1 / (terrain?.grid.tileHeight ?? 1);
  }

  slide(across: number, down: number): void {
    this.wallX = this.wallY = 0;
    const longest = STEP_RADII * this.radius;
    const squared = across * across + down * down;
    if (squared <= longest * longest) {
      if (!this.#stepInTheOpen(across, down)) this.#step(across, down);
      return;
    }
    const steps = Math.ceil(Math.sqrt(squared) / longest);
    for (let step = 0; step < Math.min(steps, MOST_STEPS); step++) {
      if (!this.#step(across / steps, down / steps)) return;
    }
  }

  /** A short cut for the usual step, which ends on four open tiles at most, with no solid near. */
  #stepInTheOpen(across: number, down: number): boolean {
    const grid = this.#grid;
    const x = this.x + across;
    const y = this.y + down;
    if (this.#solids.near(x, y).length > 0) return false;
    if (grid) {
      const { radius } = this;
      const { columns, tiles } = grid;
      const left = Math.floor((x - radius - grid.x) * this.#columnsPerUnit);
      const right = Math.floor((x + radius - grid.x) * this.#columnsPerUnit);
      const top = Math.floor((y - radius - grid.y) * this.#rowsPerUnit);
      const bottom = Math.floor((y + radius - grid.y) * this.#rowsPerUnit);
      const isInside = left >= 0 && top >= 0 && right < columns && bottom < grid.rows;
      if (!isInside || right - left > 1 || bottom - top > 1) return false;
      const isSolid = this.#isSolid;
      if (isSolid(tiles[top * columns + left]) || isSolid(tiles[top * columns + right]))
        return false;
      if (isSolid(tiles[bottom * columns + left]) || isSolid(tiles[bottom * columns + right]))
        return false;
    }
    this.x = x;
    this.y = y;
    return true;
  }

  /** Says whether there was room. If not, as in a gap that is too narrow, it stays where it was. */
  #step(across: number, down: number): boolean {
    const { x, y } = this;
    this.x += across;
    this.y += down;
    const skin = SKIN * this.radius;
    for (let pushes = 0; this.#measure() > skin; pushes++) {
      if (pushes === MOST_PUSHES) return this.#keepIfNoWorse(x, y);
      if (this.#depth === Infinity) {
        this.#rescue();
        continue;
      }
      this.wallX = this.#outX;
      this.wallY = this.#outY;
      this.x += this.#outX * this.#depth;
      this.y += this.#outY * this.#depth;
    }
    return true;
  }

  /** One that is wedged already, as by a door that shut on it, may still work its way out. */
  #keepIfNoWorse(startX: number, startY: number): false {
    const { x, y } = this;
    const depth = this.#depth;
    this.x = startX;
    this.y = startY;
    if (depth < Infinity && depth <= this.#measure() + SKIN * this.radius) {
      this.x = x;
      this.y = y;
    }
    return false;
  }

  /** The deepest overlap is with the nearest surface, so the seams between tiles never count. */
  #measure(): number {
    const { x, y, radius } = this;
    this.#depth = 0;
    if (this.#grid) this.#measureTiles(this.#grid, x, y, radius);
    if (this.#solids.isEmpty) return this.#depth;
    for (const shape of this.#solids.near(x, y)) {
      if (shape.entity !== this.entity && (shape.layer & this.mask) !== 0)
        this.#measureSolid(shape);
    }
    return this.#depth;
  }

  #measureTiles(grid: TileGrid, x: number, y: number, radius: number): void {
    const { tileWidth, tileHeight } = grid;
    const left = Math.floor((x - radius - grid.x) * this.#columnsPerUnit);
    const top = Math.floor((y - radius - grid.y) * this.#rowsPerUnit);
    const columns = Math.floor((x + radius - grid.x) * this.#columnsPerUnit) - left;
    const rows = Math.floor((y + radius - grid.y) * this.#rowsPerUnit) - top;
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        if (!this.#isSolid(tileAt(grid, left + column, top + row))) continue;
        const edgeX = grid.x + (left + column) * tileWidth;
        const edgeY = grid.y + (top + row) * tileHeight;
        const across = x - clamp(x, edgeX, edgeX + tileWidth);
        const down = y - clamp(y, edgeY, edgeY + tileHeight);
        const distance = Math.sqrt(across * across + down * down);
        if (distance === 0) this.#depth = Infinity;
        else this.#note(radius - distance, across / distance, down / distance);
      }
    }
  }

  #measureSolid({ x, y, halfWidth, halfHeight, radius }: SolidShape): void {
    const sideX = this.x < x ? -1 : 1;
    const sideY = this.y < y ? -1 : 1;
    const beyondX = Math.abs(this.x - x) - halfWidth;
    const beyondY = Math.abs(this.y - y) - halfHeight;
    const reach = this.radius + radius;
    if (beyondX > 0 && beyondY > 0) {
      const distance = Math.sqrt(beyondX * beyondX + beyondY * beyondY);
      this.#note(reach - distance, (sideX * beyondX) / distance, (sideY * beyondY) / distance);
    } else if (beyondX > beyondY) {
      this.#note(reach - beyondX, sideX, 0);
    } else {
      this.#note(reach - beyondY, 0, sideY);
    }
  }

  #note(depth: number, outX: number, outY: number): void {
    if (!(depth > this.#depth)) return;
    this.#depth = depth;
    this.#outX = outX;
    this.#outY = outY;
  }

  /** Its centre is in a tile, as when a wall is built on it. It goes to the nearest open cell. */
  #rescue(): void {
    const grid = this.#grid as TileGrid;
    const { x, y } = this;
    const own = cellAt(grid, this);
    let least = Infinity;
    for (let down = -RESCUE_CELLS; down <= RESCUE_CELLS; down++) {
      for (let across = -RESCUE_CELLS; across <= RESCUE_CELLS; across++) {
        const cell = { column: own.column + across, row: own.row + down };
        if (this.#isSolid(tileAt(grid, cell.column, cell.row))) continue;
        const centre = cellCentre(grid, cell);
        const squared = (centre.x - x) * (centre.x - x) + (centre.y - y) * (centre.y - y);
        if (squared >= least) continue;
        least = squared;
        this.x = centre.x;
        this.y = centre.y;
      }
    }
  }
}
