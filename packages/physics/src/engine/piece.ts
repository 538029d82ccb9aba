import { hypot, type Vector } from '@playhead/core';
import type { Geometry } from '../shape/geometry';
import { edgesOf, minus, type Polygon } from '../shape/polygon';
import type { Outline, Point } from './matter';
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

function setPoint(point: Point, x: number, y: number): void {
  point.x = x;
  point.y = y;
}

/** A circle, a convex polygon or one edge of a chain. Matter sees it with a skin round it. */
export class Piece implements Outline {
  /** In the world. A circle has one, at its centre, and an edge two. */
  readonly corners: Point[];
  /** Out of the side that starts at each corner. An edge has a side each way. */
  readonly normals: Point[];
  /** For an edge, the next one along at each of its corners. */
  readonly neighbours: (Piece | undefined)[] = [];
  readonly isEdge: boolean;
  readonly #corners: Polygon;
  readonly #normals: readonly Vector[];

  id = 0;
  readonly parent = this;
  readonly parts = [this];
  readonly position: Vector;
  readonly vertices: (Point & { index: number })[];
  readonly axes: readonly Vector[];
  readonly bounds = { min: { x: 0, y: 0 }, max: { x: 0, y: 0 } };
  isStatic = false;
  readonly isSleeping = false;
  readonly collisionFilter: Outline['collisionFilter'];

  /** `corners` are relative to the centre of mass. */
  constructor(
    readonly solid: Solid,
    readonly index: number,
    corners: Polygon,
    readonly radius: number,
  ) {
    this.#corners = corners;
    this.#normals = radius > 0 ? [] : normalsOf(corners);
    this.corners = corners.map(({ x, y }) => ({ x, y }));
    this.normals = this.#normals.map(({ x, y }) => ({ x, y }));
    this.isEdge = corners.length === 2;
    this.position = this.corners[0];
    const length = corners.length > 2 ? corners.length : 4;
    this.vertices = Array.from({ length }, (_, i) => ({ x: 0, y: 0, index: i }));
    this.axes = radius > 0 ? UPRIGHT : this.normals;
    this.collisionFilter = { category: 0, mask: 0, group: -solid.entity };
  }

  /** Brings its corners and normals to where the body is. */
  place(): void {
    const { x, y, cos, sin } = this.solid;
    for (let i = 0; i < this.corners.length; i++) {
      const inner = this.#corners[i];
      setPoint(
        this.corners[i],
        x + inner.x * cos - inner.y * sin,
        y + inner.x * sin + inner.y * cos,
      );
    }
    for (let i = 0; i < this.normals.length; i++) {
      const inner = this.#normals[i];
      setPoint(this.normals[i], inner.x * cos - inner.y * sin, inner.x * sin + inner.y * cos);
    }
  }

  /** Makes Matter's outline enclose all that is within `skin` of the piece. */
  wrap(skin: number): void {
    const { corners, normals, vertices } = this;
    const { min, max } = this.bounds;
    const reach = skin + this.radius;
    setPoint(min, Infinity, Infinity);
    setPoint(max, -Infinity, -Infinity);
    for (const { x, y } of corners) {
      setPoint(min, Math.min(min.x, x - reach), Math.min(min.y, y - reach));
      setPoint(max, Math.max(max.x, x + reach), Math.max(max.y, y + reach));
    }
    if (corners.length <= 2) {
      this.#wrapInRectangle(reach);
      return;
    }
    let before = normals[normals.length - 1];
    for (let i = 0; i < corners.length; i++) {
      const after = normals[i];
      const mitre = skin / Math.max(1e-9, 1 + before.x * after.x + before.y * after.y);
      const { x, y } = corners[i];
      setPoint(vertices[i], x + (before.x + after.x) * mitre, y + (before.y + after.y) * mitre);
      before = after;
    }
  }

  #wrapInRectangle(reach: number): void {
    const { corners, vertices } = this;
    const [from, to = from] = corners;
    const x = this.axes[0].x * reach;
    const y = this.axes[0].y * reach;
    setPoint(vertices[0], from.x + x + y, from.y + y - x);
    setPoint(vertices[1], to.x + x - y, to.y + y + x);
    setPoint(vertices[2], to.x - x - y, to.y - y + x);
    setPoint(vertices[3], from.x - x + y, from.y - y - x);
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
