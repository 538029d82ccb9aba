import { Scored, type Vector } from '@playhead/core';
import type { Stage } from '../stage/stage';
import type { FloatingText, FloatingTextStyle } from './floating-text';

/** How one score's label differs from the usual, which is `+50` at the place of the score. */
export interface ScoreLabel extends FloatingTextStyle, Partial<Vector> {
  readonly text?: string;
}

/** Which scores pop up, and how. */
export interface ScoreOptions {
  /** Where a score with no place of its own pops up. Without this, it doesn't. */
  place?(): Readonly<Vector>;
  /** Restyles or moves a score's label. Returning `undefined` leaves it out. */
  label?(points: number, at: Readonly<Vector>, player: number | undefined): ScoreLabel | undefined;
}

/** Pops up the points of each `Scored` event where they were won or lost. */
export function showScores(
  stage: Pick<Stage, 'on'>,
  labels: FloatingText,
  { place, label = (): ScoreLabel => ({}) }: ScoreOptions = {},
): void {
  stage.on(Scored, ({ points, at = place?.(), player }) => {
    const changes = at && label(points, at, player);
    if (!changes) return;
    const { text = `${points < 0 ? '' : '+'}${points}`, ...style } = changes;
    labels.show(text, { x: at.x, y: at.y, ...style });
  });
}
