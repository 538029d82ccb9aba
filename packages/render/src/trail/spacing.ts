import type { Vector } from '@playhead/core';

/** Places `spacing` apart along the lines through `points`, from the first on. */
export function* evenlySpaced(points: readonly Vector[], spacing: number): Generator<Vector> {
  let ahead = 0;
  for (let i = 1; i < points.length; i++) {
    const { x, y } = points[i - 1];
    const way = { x: points[i].x - x, y: points[i].y - y };
    const length = Math.hypot(way.x, way.y);
    for (; ahead < length; ahead += spacing) {
      yield { x: x + (way.x * ahead) / length, y: y + (way.y * ahead) / length };
    }
    ahead -= length;
  }
}
