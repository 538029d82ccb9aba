import type { LocalText } from '@playhead/input';
import { text } from './words/text';

const JUMPS = [text('score.narrow'), text('score.wide'), text('score.wall')];

/** A jump scores as many points as its obstacle blocks lanes. */
export function scoreLabel(points: number): LocalText | undefined {
  return JUMPS[points - 1];
}
