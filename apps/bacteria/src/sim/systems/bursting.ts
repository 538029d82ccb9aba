import { damage, Lives, loseLife, Score, type World, Worth } from '@playhead/core';
import { Colony, Doses, Warning } from '../components';
import { Burst, Warned } from '../events';
import { forecastBursts } from '../forecast';
import { Tuning } from '../tuning';

/** A colony that reaches the limit dies, and takes points and a life from everyone. The queen takes all. */
export function burstColonies(world: World): void {
  const tuning = world.tuning(Tuning);
  const { arc } = world.store(Colony);
  for (const colony of world.query(Colony)) {
    if (arc[colony] < tuning.colony.burstArc) continue;
    world.add(colony, Worth({ points: tuning.points.burst }));
    damage(world, colony, 1);
    for (let player = 0; player < world.players; player++) loseLife(world, player);
    while (world.has(colony, Doses) && world.resource(Lives).count > 0) loseLife(world, 0);
    world.emit(Burst, { colony });
  }
}

/** Keeps a `Warning` on exactly those colonies that are about to burst. */
export function warnOfBursts(world: World): void {
  const forecast = forecastBursts(world, world.tuning(Tuning).colony.warningTime);
  for (const colony of world.query(Colony)) {
    const seconds = forecast.get(colony);
    if (seconds === undefined) {
      world.remove(colony, Warning);
    } else {
      if (!world.has(colony, Warning)) world.emit(Warned, { colony });
      world.add(colony, Warning({ seconds }));
    }
  }
}

/** Losing the last life leaves a score of -1 at best. */
export function forfeitScore(world: World): void {
  if (world.resource(Lives).count > 0) return;
  const score = world.resource(Score);
  score.points = Math.min(score.points, -1);
}
