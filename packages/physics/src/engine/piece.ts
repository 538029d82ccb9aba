import { hypot, type Vector } from '@playhead/core';
import type { Geometry } from '../shape/geometry';
import { edgesOf, minus, type Polygon } from '../shape/polygon';
import { type Outline, Point, Vertex } from './matter';
import type { Solid } from './solid';

const UPRIGHT = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

function normalsOf(polygon: Polygon): Vector[] {
  return edgesOf(polygon).map(([from, to]) => {
    const length = hypot(to.x - from.x, to.y - from.y);
    return { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  });
}

/** Where each side has one that faces the opposite way, as in a box, half of them are enough. */
function countAxes(normals: readonly Vector[]): number {
  const half = normals.length / 2;
  const isOpposed = ({ x, y }: Vector, side: number): boolean =>
    normals[side + half]?.x === -x && normals[side + half].y === -y;
  return half > 0 && normals.slice(0, Math.ceil(half)).every(isOpposed) ? half : normals.length;
}

/** A circle, a convex polygon or one edge of a chain. Matter sees it with a skin round it. */
export class Piece implements Outline {
  declare readonly solid: Solid;
  declare readonly index: number;
  declare readonly radius: number;
  /** How many corners it has. A circle has one, at its centre, and an edge two. */
  declare readonly count: number;
  /** For an edge, the next one along at each of its corners. */
  readonly neighbours: (Piece | undefined)[] = [];
  declare readonly isEdge: boolean;
  /** For each corner, its x and y and then its normal's: from the centre of mass, and in the world. */
  declare private readonly inner: Float64Array;
  declare private readonly placed: Float64Array;

  id = 0;
  readonly parent = this;
  readonly parts = [this];
  declare readonly position: Vector;
  declare readonly vertices: Vertex[];
  declare readonly axes: readonly Point[];
  readonly bounds = { min: new Point(), max: new Point() };
  isStatic = false;
  readonly isSleeping = false;
  declare readonly collisionFilter: Outline['collisionFilter'];

  /** `corners` are relative to the centre of mass. */
  constructor(solid: Solid, index: number, corners: Polygon, radius: number) {
    this.solid = solid;
    this.index = index;
    this.radius = radius;
    const normals = radius > 0 ? UPRIGHT : normalsOf(corners);
    this.count = corners.length;
    this.isEdge = corners.length === 2;
    this.inner = new Float64Array(
      corners.flatMap(({ x, y }, i) => [x, y, normals[i].x, normals[i].y]),
    );
    this.placed = this.inner.slice();
    const length = corners.length > 2 ? corners.length : 4;
    this.vertices = Array.from({ length }, (_, i) => new Vertex(i));
    this.position = this.vertices[0];
    this.axes = normals.slice(0, countAxes(normals)).map(({ x, y }) => new Point().set(x, y));
    this.collisionFilter = { category: 0, mask: 0, group: -solid.entity };
  }

  x(corner: number): number {
    return this.placed[corner * 4];
  }

  y(corner: number): number {
    return this.placed[corner * 4 + 1];
  }

  /** Out of the side that starts at a corner. An edge has a side each way. */
  normalX(side: number): number {
    return this.placed[side * 4 + 2];
  }

  normalY(side: number): number {
    return this.placed[side * 4 + 3];
  }

  corner(corner: number): Vector {
    return { x: this.x(corner), y: this.y(corner) };
  }

  after(corner: number): number {
    return corner + 1 < this.count ? corner + 1 : 0;
  }

  /** Brings its corners and normals to where the body is. */
  place(): void {
    const { x, y, cos, sin } = this.solid;
    const { inner, placed } = this;
    for (let at = 0; at < inner.length; at += 4) {
      placed[at] = x + inner[at] * cos - inner[at + 1] * sin;
      placed[at + 1] = y + inner[at] * sin + inner[at + 1] * cos;
      placed[at + 2] = inner[at + 2] * cos - inner[at + 3] * sin;
      placed[at + 3] = inner[at + 2] * sin + inner[at + 3] * cos;
    }
  }

  /** Makes Matter's outline enclose all that is within `skin` of the piece. */
  wrap(skin: number): void {
    const { count, axes, radius } = this;
    this.#bound(skin + radius);
    if (radius === 0) {
      for (let i = 0; i < axes.length; i++) axes[i].set(this.normalX(i), this.normalY(i));
    }
    if (count <= 2) {
      this.#wrapInRectangle(skin + radius);
      return;
    }
    for (let before = count - 1, i = 0; i < count; before = i++) {
      const x = this.normalX(before);
      const y = this.normalY(before);
      const mitre = skin / Math.max(1e-9, 1 + x * this.normalX(i) + y * this.normalY(i));
      this.vertices[i].set(
        this.x(i) + (x + this.normalX(i)) * mitre,
        this.y(i) + (y + this.normalY(i)) * mitre,
      );
    }
  }

  #bound(reach: number): void {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let i = 0; i < this.count; i++) {
      left = Math.min(left, this.x(i));
      top = Math.min(top, this.y(i));
      right = Math.max(right, this.x(i));
      bottom = Math.max(bottom, this.y(i));
    }
    this.bounds.min.set(left - reach, top - reach);
    this.bounds.max.set(right + reach, bottom + reach);
  }

  #wrapInRectangle(reach: number): void {
    const { vertices } = this;
    const from = this.corner(0);
    const to = this.corner(this.count - 1);
    const x = this.axes[0].x * reach;
    const y = this.axes[0].y * reach;
    vertices[0].set(from.x + x + y, from.y + y - x);
    vertices[1].set(to.x + x - y, to.y + y + x);
    vertices[2].set(to.x - x - y, to.y - y + x);
    vertices[3].set(from.x - x + y, from.y - y - x);
  }
}

export function buildPieces(solid: Solid, { pieces, radius, centre, isChain }: Geometry): Piece[] {
  if (radius > 0) return [new Piece(solid, 0, [{ x: 0, y: 0 }], radius)];
  const built = pieces.map(
    (corners, i) =>
      new Piece(
        solid,
        i,
        corners.map((corner) => minus(corner, centre)),
        0,
      ),
  );
  if (isChain) {
    const gap = minus(pieces[0][0], pieces[pieces.length - 1][1]);
    const isLoop = gap.x === 0 && gap.y === 0;
    const at = (i: number): Piece | undefined =>
      built[isLoop ? (i + built.length) % built.length : i];
    for (const { index, neighbours } of built) neighbours.push(at(index - 1), at(index + 1));
  }
  return built;
}

export function placePieces(solid: Solid): void {
  if (solid.arePiecesPlaced) return;
  for (const piece of solid.pieces) piece.place();
  solid.arePiecesPlaced = true;
}
