import { clamp, modulo, shortestWay, TAU } from '@playhead/core';

/** A stretch of a circle: the direction of its middle, and the angle that it covers. */
export interface Arc {
  readonly angle: number;
  readonly arc: number;
}

/** Arcs that touch, and the one arc that covers them all. */
export interface Chain<T extends Arc> extends Arc {
  readonly members: readonly T[];
}

/** The direction within an arc that is closest to `direction`. */
export function closestAngle({ angle, arc }: Arc, direction: number): number {
  return angle + clamp(shortestWay(angle, direction), -arc / 2, arc / 2);
}

/** The angle from `direction` to the nearer end of an arc; 0 inside it. */
export function gapTo({ angle, arc }: Arc, direction: number): number {
  return Math.max(0, Math.abs(shortestWay(angle, direction)) - arc / 2);
}

/** Sorts arcs into chains, as they would lie if each were wider by `growth`. */
export function chainsOf<T extends Arc>(arcs: readonly T[], growth = 0): Chain<T>[] {
  const spans = arcs
    .map((member) => {
      const start = modulo(member.angle - (member.arc + growth) / 2, TAU);
      return { start, end: start + member.arc + growth, members: [member] };
    })
    .sort((a, b) => a.start - b.start);

  const joined: typeof spans = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && span.start <= last.end) {
      last.end = Math.max(last.end, span.end);
      last.members.push(...span.members);
    } else {
      joined.push(span);
    }
  }

  // The last chain may run on over the seam, where a full turn meets 0, into the first ones.
  const last = joined[joined.length - 1];
  while (joined.length > 1 && joined[0].start + TAU <= last.end) {
    const [first] = joined.splice(0, 1);
    last.end = Math.max(last.end, first.end + TAU);
    last.members.push(...first.members);
  }

  return joined.map(({ start, end, members }) => ({
    angle: modulo((start + end) / 2, TAU),
    arc: Math.min(TAU, end - start),
    members,
  }));
}
