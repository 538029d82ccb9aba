import { clamp } from '@playhead/core';
import type { Character, Intent } from '@playhead/physics';

/** A way to get to a column. Times are ticks from its start. */
export interface Trick {
  /** How long the first jump is held. */
  readonly jump?: number;
  readonly airJumpAt?: number;
  readonly airJump?: number;
  /** It goes straight up until then, to get round an overhang. */
  readonly steerAt?: number;
  readonly dashAt?: number;
}

export const TRICKS: readonly Trick[] = [
  {},
  { dashAt: 1 },
  { jump: 3 },
  { jump: 10 },
  { jump: 30 },
  { jump: 30, steerAt: 12 },
  { jump: 22, dashAt: 22 },
  { jump: 4, airJumpAt: 14, airJump: 4 },
  { jump: 18, airJumpAt: 20, airJump: 30 },
  { jump: 18, airJumpAt: 20, airJump: 30, steerAt: 26 },
  { jump: 28, airJumpAt: 32, airJump: 30 },
];

/** How many world units from its goal the beagle starts to slow down. */
const BRAKING = 8;

/** What to press on one tick of a trick. The first tick has no button down, so that a press counts. */
export function intentOf(
  trick: Trick,
  goalX: number,
  tick: number,
  { x }: Character,
): Required<Omit<Intent, 'drop'>> {
  const { jump = 0, airJumpAt = 0, airJump = 0, steerAt = 0, dashAt } = trick;
  return {
    move: tick < steerAt ? 0 : Math.round(clamp((goalX - x) / BRAKING, -1, 1) * 4) / 4,
    jump: (tick > 0 && tick <= jump) || (tick > airJumpAt && tick <= airJumpAt + airJump),
    dash: tick === dashAt,
  };
}
