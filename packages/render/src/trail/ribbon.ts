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
  const last = track.length - 1;
  const left: Vector[] = [];
  const right: Vector[] = [];
  for (let i = 0; i <= last; i++) {
    const { x, y } = track[i];
    const before = track[Math.max(0, i - 1)];
    const after = track[Math.min(last, i + 1)];
    const across = after.x - before.x;
    const down = after.y - before.y;
    const half = ((width / 2) * (i / last)) / (Math.sqrt(across ** 2 + down ** 2) || 1);
    left.push({ x: x + down * half, y: y - across * half });
    if (i > 0) right.push({ x: x - down * half, y: y + across * half });
  }
  return left.concat(right.reverse());
}
