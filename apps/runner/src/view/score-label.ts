import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import { Obstacle } from '../sim/components';
import { Passed } from '../sim/events';
import { text } from './words/text';

const JUMPS = [text('score.narrow'), text('score.wide'), text('score.wall')];

/** Names a score by the obstacle that has just been passed. */
export function scoreLabel(_: number, world: ReadonlyWorld): LocalText | undefined {
  const [passed] = world.events(Passed);
  if (!passed) return undefined;
  return passed.way === 'under'
    ? text('score.under')
    : JUMPS[world.get(passed.obstacle, Obstacle).lanes - 1];
}
