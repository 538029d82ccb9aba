import { cos, hypot, polar, sin, TAU, type Vector } from '@playhead/core';

/** Corners, clockwise on the screen. */
export type Polygon = readonly Vector[];

/** Where something is and how it is turned. */
export interface Pose extends Vector {
  readonly angle: number;
}

export function cross(a: Vector, b: Vector): number {
  return a.x * b.y - a.y * b.x;
}

export function minus(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function turn(vector: Vector, angle: number): Vector {
  if (angle === 0) return { x: vector.x, y: vector.y };
  const along = cos(angle);
  const across = sin(angle);
  return { x: vector.x * along - vector.y * across, y: vector.x * across + vector.y * along };
}

/** From a pose's own frame to the one that it lies in. */
export function toOuter(point: Vector, pose: Pose): Vector {
  const { x, y } = turn(point, pose.angle);
  return { x: pose.x + x, y: pose.y + y };
}

export function toInner(point: Vector, pose: Pose): Vector {
  return turn(minus(point, pose), -pose.angle);
}

export function boxCorners(width: number, height: number): Polygon {
  const x = width / 2;
  const y = height / 2;
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
}

/** Matter has polygons only. This one has a flat side down, a whole radius from the centre. */
export function circleCorners(radius: number): Polygon {
  const sides = radius < 12 ? 16 : 24;
  const step = TAU / sides;
  return Array.from({ length: sides }, (_, i) => polar((i + 0.5) * step, radius / cos(step / 2)));
}

export function edgesOf(polygon: Polygon): [from: Vector, to: Vector][] {
  return polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length]]);
}

export function signedArea(polygon: Polygon): number {
  return edgesOf(polygon).reduce((sum, [from, to]) => sum + cross(from, to) / 2, 0);
}

/** How far `point` lies outside the line through an edge; negative inside. */
export function heightOver(from: Vector, to: Vector, point: Vector): number {
  const edge = minus(to, from);
  return cross(minus(point, from), edge) / hypot(edge.x, edge.y);
}

export function isConvex(polygon: Polygon): boolean {
  return edgesOf(polygon).every(([from, to]) =>
    polygon.every((corner) => heightOver(from, to, corner) < 1e-6),
  );
}

export function centroidOf(polygon: Polygon): Vector {
  const share = 1 / (6 * signedArea(polygon));
  let x = 0;
  let y = 0;
  for (const [from, to] of edgesOf(polygon)) {
    x += (from.x + to.x) * cross(from, to);
    y += (from.y + to.y) * cross(from, to);
  }
  return { x: x * share, y: y * share };
}

/** The polar second moment of area about `centre`. */
export function momentOf(polygon: Polygon, centre: Vector): number {
  let sum = 0;
  for (const [a, b] of edgesOf(polygon.map((corner) => minus(corner, centre)))) {
    sum += cross(a, b) * (a.x * a.x + a.y * a.y + a.x * b.x + a.y * b.y + b.x * b.x + b.y * b.y);
  }
  return sum / 12;
}
