import type { Stage } from '../stage/stage';

/** An amount of decorative motion, such as a time, a distance or a count of particles: 0 under reduced motion. */
export function motion(stage: Pick<Stage, 'reducedMotion'>, amount: number): number {
  return stage.reducedMotion ? 0 : amount;
}

/** Swings between `-size` and `size` as `phase` goes round, in radians. It rests at 0 under reduced motion. */
export function sway(stage: Pick<Stage, 'reducedMotion'>, size: number, phase: number): number {
  return motion(stage, size * Math.sin(phase));
}
