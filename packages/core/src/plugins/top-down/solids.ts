import type { Entity } from '../../kernel/entity/entity';
import type { ReadonlyWorld } from '../../kernel/world/world';
import { Collider } from '../collision/collider';
import { Position } from '../movement/movement';
import { Solid } from './mover';

/** A solid collider: a box round a point, padded by a radius. */
export interface SolidShape {
  readonly entity: Entity;
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

/** A square's side, in the radii of the largest mover. */
const SQUARE_RADII = 8;
/** A solid that covers more squares is tested by every mover instead. */
const MOST_SQUARES = 1024;
const NONE: readonly SolidShape[] = [];

/** Squares that share a key merely offer each other's solids. */
function keyOf(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}

/** One tick's solids, by the squares of the world from which a mover could touch them. */
export class Solids {
  readonly isEmpty: boolean;
  readonly #squares = new Map<number, SolidShape[]>();
  readonly #vast: SolidShape[] = [];
  readonly #side: number;

  constructor(world: ReadonlyWorld, largestRadius: number) {
    const { x, y } = world.store(Position);
    const { width, height, radius, layer } = world.store(Collider);
    const entities = world.query(Solid, Collider, Position);
    this.isEmpty = entities.length === 0;
    this.#side = SQUARE_RADII * largestRadius;
    for (const entity of entities) {
      const shape = {
        entity,
        layer: layer[entity],
        x: x[entity],
        y: y[entity],
        halfWidth: width[entity] / 2,
        halfHeight: height[entity] / 2,
        radius: radius[entity],
      };
      this.#add(shape, shape.radius + largestRadius);
    }
    for (const shapes of this.#squares.values()) shapes.push(...this.#vast);
  }

  /** Every solid that a mover at a point may touch. */
  near(x: number, y: number): readonly SolidShape[] {
    if (this.isEmpty) return NONE;
    const key = keyOf(Math.floor(x / this.#side), Math.floor(y / this.#side));
    return this.#squares.get(key) ?? this.#vast;
  }

  #add(shape: SolidShape, padding: number): void {
    const side = this.#side;
    const left = Math.floor((shape.x - shape.halfWidth - padding) / side);
    const top = Math.floor((shape.y - shape.halfHeight - padding) / side);
    const columns = Math.floor((shape.x + shape.halfWidth + padding) / side) - left + 1;
    const rows = Math.floor((shape.y + shape.halfHeight + padding) / side) - top + 1;
    if (!(columns * rows <= MOST_SQUARES)) {
      this.#vast.push(shape);
      return;
    }
    for (let square = 0; square < columns * rows; square++) {
      const key = keyOf(left + (square % columns), top + Math.floor(square / columns));
      const shapes = this.#squares.get(key);
      if (shapes) shapes.push(shape);
      else this.#squares.set(key, [shape]);
    }
  }
}
