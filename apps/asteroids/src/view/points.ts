import { clamp, playerColor, type Vector } from '@playhead/core';
import { createFloatingText, showScores } from '@playhead/render';
import type { Stage } from './art/art';
import { FONT, palette } from './palette';

const RISE = 60;
/** Room at the edges for a label. */
const MARGIN = { side: 55, top: 30 };
/** A label keeps this much room to itself, for this many ticks. */
const ROOM = { x: 72, y: 30, ticks: 30 };
/** Where a label may stand, in rooms from its kill, best first. */
const PLACES = [0, 1].flatMap((y) => [0, 1, -1].map((x) => ({ x, y })));
/** Points that are shown larger, and even in a crowd. */
const PRIZE = 200;

/** The points that float up from each kill. Where many die at once, they stand side by side. */
export function showPoints(stage: Stage): void {
  // In the overlay, the numbers stay upright when the arena lies on its side.
  const labels = createFloatingText(stage, {
    layer: stage.overlay,
    font: FONT,
    size: 26,
    color: '#fff',
  });
  let recent: (Vector & { tick: number })[] = [];

  function isFree({ x, y }: Vector): boolean {
    return recent.every((each) => Math.abs(each.x - x) >= ROOM.x || Math.abs(each.y - y) >= ROOM.y);
  }

  function placesNear({ x, y }: Vector): Vector[] {
    return PLACES.map((place) => ({
      x: clamp(x + place.x * ROOM.x, MARGIN.side, stage.size.width - MARGIN.side),
      y: Math.max(y, MARGIN.top) + place.y * ROOM.y,
    }));
  }

  showScores(stage, labels, {
    label(points, at, player) {
      // Behind the title, the numbers would run into its words.
      if (!stage.hasHud) return undefined;
      const { tick } = stage.world;
      recent = recent.filter((each) => each.tick <= tick && tick < each.tick + ROOM.ticks);
      const isPrize = points >= PRIZE;
      const places = placesNear(stage.camera.toView(at));
      const place = places.find(isFree) ?? (isPrize ? places[0] : undefined);
      if (!place) return undefined;
      recent.push({ ...place, tick });
      return {
        ...(isPrize && { size: 38, color: palette.prize }),
        ...(player !== undefined && { color: playerColor(player) }),
        ...place,
        // Near the top it sinks instead.
        rise: places[0].y < MARGIN.top + RISE ? -RISE : RISE,
      };
    },
  });
}
