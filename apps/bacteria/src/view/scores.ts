import { Position, Scored, type Vector } from '@playhead/core';
import { createFloatingText } from '@playhead/render';
import { Poisoned } from '../sim/events';
import type { Stage } from './art/art';
import { SCORE_ROWS, SCORES, scorePlace } from './layout';
import { doseColor, FONT, palette } from './palette';

/** Points from which a hit counts as a daring one. */
const DARING = 75;

/** Pops up points in the middle of the dish, each in a row of its own. With no row free, only the HUD has them. */
export function showScores(stage: Stage): void {
  const labels = createFloatingText(stage, {
    layer: 'labels',
    font: FONT,
    weight: 600,
    seconds: SCORES.seconds,
    rise: 0,
  });
  /** By row: the seconds until it is free. */
  const taken = new Map<number, number>();
  const freeRows = (): number[] => SCORE_ROWS.filter((row) => !taken.has(row));

  function show(text: string, at: Vector, color: string, size: number): void {
    const place = scorePlace(at, freeRows());
    if (!place) return;
    taken.set(place.y, SCORES.seconds);
    labels.show(text, { ...place, color, size });
  }

  stage.onReset(() => taken.clear());
  stage.onFrame(({ dt }) => {
    for (const [row, seconds] of taken) {
      if (seconds > dt) taken.set(row, seconds - dt);
      else taken.delete(row);
    }
  });

  stage.on(Scored, ({ points, at, player }) => {
    if (!at) return;
    const plain = points >= DARING ? palette.prize : palette.text;
    const color = player === undefined ? plain : doseColor(player);
    if (points < 0) show(`${points}`, at, palette.alarm, 38);
    else show(`+${points}`, at, color, Math.min(44, 32 + points * 0.14));
  });
  stage.on(Poisoned, ({ colony }, world) => {
    // Two rows are kept for points that count.
    if (freeRows().length > 2) show('+0', world.get(colony, Position), '#9db4bf', 24);
  });
}
