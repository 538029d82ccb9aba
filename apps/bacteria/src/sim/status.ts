import { Lives, type ReadonlyWorld, Score, type Status } from '@playhead/core';
import { crustsOf, onRim } from './colonies';
import { Infection } from './components';
import { DISH_RADIUS } from './tuning';

/** How a run stands, as plain data for the HUD, for tests and for outside programs. */
export interface BacteriaStatus extends Status {
  readonly lives: number;
  readonly infection: number;
  readonly dish: { readonly radius: number };
  /** Oldest first. `x` and `y` are the middle of the crust; `arc` is in radians. */
  readonly colonies: readonly { id: number; x: number; y: number; arc: number }[];
}

/** Reads the status off a world. */
export function status(world: ReadonlyWorld): BacteriaStatus {
  const score = world.resource(Score).points;
  const lives = world.resource(Lives).count;
  const colonies = crustsOf(world).map(({ id, angle, arc }) => ({ id, ...onRim(angle), arc }));
  const isOver = lives === 0 || colonies.length === 0;
  const result = score >= 0 ? 'won' : 'lost';
  return {
    phase: isOver ? result : 'playing',
    score,
    lives,
    infection: Math.floor(world.resource(Infection).points),
    dish: { radius: DISH_RADIUS },
    colonies,
  };
}
