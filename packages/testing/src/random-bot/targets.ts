import { polar, type Random, type ReadonlySim, type Vector } from '@playhead/core';

/** How far off a target the aim lands, in world units: from dead on to off the field. */
const MISSES = [0, 1, 10, 40, 150, 600, 3000];

function placesIn(data: unknown): Vector[] {
  if (typeof data !== 'object' || data === null) return [];
  const { x, y } = data as Partial<Vector>;
  const inner = Object.values(data).flatMap(placesIn);
  return typeof x === 'number' && typeof y === 'number' ? [{ x, y }, ...inner] : inner;
}

/** A place on or near an entity, a place in the status, or the origin: a field has no known size. */
export function pickTarget(sim: ReadonlySim, random: Random): Vector {
  const { inspect } = sim.world;
  const entities = inspect.entities();
  const components = entities.length > 0 ? inspect.entity(random.pick(entities)).components : {};
  const kinds = [
    placesIn(components.Position ?? components),
    placesIn(sim.status()),
    [{ x: 0, y: 0 }],
  ].map((places) => places.filter((place) => Number.isFinite(place.x + place.y)));
  const target = random.pick(random.pick(kinds.filter((places) => places.length > 0)));
  const miss = polar(random.angle(), random.range(0, 1) * random.pick(MISSES));
  return { x: target.x + miss.x, y: target.y + miss.y };
}
