import { hypot } from '@playhead/core';
import type { Pair } from './matter';
import { linkOf } from './state';

/** Moves each circle's contact from its polygon's corner to its true rim, so that it rolls. */
export function roundOffContacts(pairs: readonly Pair[]): void {
  for (const pair of pairs) {
    const { parentA, parentB, normal, tangent } = pair.collision;
    const radiusA = linkOf(parentA).recipe.radius;
    const radiusB = linkOf(parentB).recipe.radius;
    if (!pair.isActive || (radiusA === 0 && radiusB === 0)) continue;
    const x = parentA.position.x - parentB.position.x;
    const y = parentA.position.y - parentB.position.y;
    const distance = hypot(x, y);
    if (radiusA > 0 && radiusB > 0 && distance > 0) {
      normal.x = x / distance;
      normal.y = y / distance;
      tangent.x = -normal.y;
      tangent.y = normal.x;
    }
    const { position } = radiusA > 0 ? parentA : parentB;
    const way = radiusA > 0 ? -radiusA : radiusB;
    const rim = { x: position.x + normal.x * way, y: position.y + normal.y * way };
    pair.contacts[0].vertex = pair.contacts[1].vertex = rim;
    pair.contactCount = 1;
  }
}
