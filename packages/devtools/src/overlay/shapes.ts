import { type Entity, Position, type Sim, TAU, type Vector } from '@playhead/core';

const CIRCLE_SIDES = 24;
/** In pixels: how near a click must be to an entity that it is not inside. */
const REACH = 32;

/** From the world to pixels on the overlay; `undefined` for what is behind the camera. */
export type Project = (point: Vector) => Vector | undefined;

/** An outline as it lies on the screen. */
export interface Shape {
  readonly entity: Entity | undefined;
  readonly points: readonly Vector[];
}

/** Every plugin's outlines. Circles become polygons, so that any projection can bend them. */
export function shapesOf({ game, world }: Sim, project: Project): Shape[] {
  const outlines = game.plugins.flatMap((plugin) => [...(plugin.outlines?.(world) ?? [])]);
  return outlines.flatMap(({ entity, points, radius = 0 }) => {
    const corners =
      points.length === 1
        ? Array.from({ length: CIRCLE_SIDES }, (_, side) => ({
            x: points[0].x + radius * Math.cos((TAU * side) / CIRCLE_SIDES),
            y: points[0].y + radius * Math.sin((TAU * side) / CIRCLE_SIDES),
          }))
        : points;
    const seen = corners.flatMap((corner) => project(corner) ?? []);
    return seen.length === corners.length ? [{ entity, points: seen }] : [];
  });
}

function contains({ points }: Shape, { x, y }: Vector): boolean {
  const crossings = points.filter((a, index) => {
    const b = points[(index + 1) % points.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}

function areaOf({ points }: Shape): number {
  const twice = points.reduce((sum, a, index) => {
    const b = points[(index + 1) % points.length];
    return sum + a.x * b.y - b.x * a.y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** The entity of the smallest outline round a point, or else the one whose `Position` is nearest. */
export function pick(sim: Sim, project: Project, point: Vector): Entity | undefined {
  const [smallest] = shapesOf(sim, project)
    .filter((shape) => shape.entity !== undefined && contains(shape, point))
    .sort((a, b) => areaOf(a) - areaOf(b));
  if (smallest) return smallest.entity;
  let nearest: Entity | undefined;
  let shortest = REACH;
  for (const entity of sim.world.query(Position)) {
    const place = project(sim.world.get(entity, Position));
    const distance = place ? Math.hypot(place.x - point.x, place.y - point.y) : REACH;
    if (distance < shortest) [nearest, shortest] = [entity, distance];
  }
  return nearest;
}
