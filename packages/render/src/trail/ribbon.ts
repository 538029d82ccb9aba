import type { Vector } from '@playhead/core';

/** Places that something has been, each with its time, oldest first. */
export type Track = (Vector & { readonly time: number })[];

/** Adds a place, and forgets what is more than `seconds` older. */
export function extendTrack(track: Track, { x, y }: Vector, time: number, seconds: number): void {
  const last = track.at(-1);
  if (!last || last.x !== x || last.y !== y) track.push({ x, y, time });
  while (track.length > 0 && time - track[0].time > seconds) track.shift();
}

/** The outline of a band along a track, `width` across at the head and tapering to its tail. */
export function ribbonOutline(track: Track, width: number): Vector[] {
  if (track.length < 2) return [];
  const left: Vector[] = [];
  const right: Vector[] = [];
  for (const [i, { x, y }] of track.entries()) {
    const before = track[Math.max(0, i - 1)];
    const after = track[Math.min(track.length - 1, i + 1)];
    const heading = Math.atan2(after.y - before.y, after.x - before.x);
    const half = (width / 2) * (i / (track.length - 1));
    const side = { x: Math.sin(heading) * half, y: -Math.cos(heading) * half };
    left.push({ x: x + side.x, y: y + side.y });
    right.unshift({ x: x - side.x, y: y - side.y });
  }
  return [...left, ...right.slice(0, -1)];
}
