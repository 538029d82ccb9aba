// Where things go, so that none hides another. Each kind has a ring of the dish to itself. From the
// outside in: price tags, colonies and their tendrils, warning signs, and the scores that pop up.

import { clamp, polar, shortestWay, TAU, type Vector } from '@playhead/core';
import { type Arc, chainsOf } from '../sim/arcs';
import { DISH_RADIUS } from '../sim/tuning';

/** Players aim at tags and signs too, so both lie where an injection hits. */
export const TAGS = { radius: DISH_RADIUS + 26, width: 50, height: 28 };
export const TENDRILS = { root: DISH_RADIUS - 14, length: 114, halfWidth: 70 };
export const SIGNS = { radius: 149, size: 44 };
export const SCORES = { radius: 126, width: 104, height: 40, seconds: 1 };

/** Half the width of the narrowest view, which a tag must stay inside. */
const VIEW_EDGE = 345;

/** Moves directions apart, keeping their order, until no two are closer than `gap`. */
function spreadOut(angles: readonly number[], gap: number): number[] {
  let groups = angles.map((angle, index) => ({ angle, arc: gap, indices: [index] }));
  for (let before = Number.POSITIVE_INFINITY; groups.length < before; ) {
    before = groups.length;
    groups = chainsOf(groups).map(({ angle, members }) => {
      const indices = members.flatMap((member) => member.indices);
      return { angle, arc: gap * indices.length, indices };
    });
  }
  const spread = [...angles];
  for (const { angle, arc, indices } of groups) {
    indices.sort((a, b) => shortestWay(angle, angles[a]) - shortestWay(angle, angles[b]));
    indices.forEach((index, place) => {
      spread[index] = angle - arc / 2 + gap * (place + 0.5);
    });
  }
  return spread;
}

function spreadRound(places: readonly Arc[], radius: number, distance: number): Vector[] {
  const angles = places.map(({ angle }) => angle);
  return spreadOut(angles, 2 * Math.asin(distance / (2 * radius))).map((angle) =>
    polar(angle, radius),
  );
}

/** Where each of these colonies has its price tag. */
export function tagPlaces(colonies: readonly Arc[]): Vector[] {
  const most = VIEW_EDGE - TAGS.width / 2;
  const places = spreadRound(colonies, TAGS.radius, Math.hypot(TAGS.width, TAGS.height));
  return places.map(({ x, y }) => ({ x: clamp(x, -most, most), y }));
}

/** Where each of these colonies, which all have warnings, has its sign. */
export function signPlaces(colonies: readonly Arc[]): Vector[] {
  return spreadRound(colonies, SIGNS.radius, SIGNS.size);
}

/** How far to each side a colony's tendrils may reach, so that they stop short of a neighbour's. */
export function tendrilRoom(colony: Arc, all: readonly Arc[]): number {
  let angle = TAU / 8;
  for (const other of all) {
    if (other === colony) continue;
    const apart = Math.abs(shortestWay(colony.angle, other.angle));
    angle = Math.min(angle, (apart * colony.arc) / (colony.arc + other.arc || 1));
  }
  return (TENDRILS.root - TENDRILS.length) * Math.tan(angle);
}

/** The rows in the middle of the dish in which a score can pop up, by their heights. */
export const SCORE_ROWS = [-2, -1, 0, 1, 2].map((row) => row * SCORES.height);

/** The place in one of the `free` rows that is nearest to where the points were won. */
export function scorePlace(at: Vector, free: readonly number[]): Vector | undefined {
  const wanted = polar(Math.atan2(at.y, at.x), Math.min(Math.hypot(at.x, at.y), 90));
  const [y] = free.toSorted((a, b) => Math.abs(a - wanted.y) - Math.abs(b - wanted.y));
  if (y === undefined) return undefined;
  const most =
    Math.sqrt(SCORES.radius ** 2 - (Math.abs(y) + SCORES.height / 2) ** 2) - SCORES.width / 2;
  return { x: clamp(wanted.x, -most, most), y };
}
