import { definePrefab, Health, Lifetime, Position, Worth } from '@playhead/core';
import { Colony, Poison } from './components';
import { DISH_RADIUS, Tuning } from './tuning';

/** A colony as it starts. When it dies, core's `score` plugin pays out its `Worth`. */
export const NewColony = definePrefab('Colony', (settings) => [
  Colony({ arc: settings.tuning(Tuning).colony.startArc }),
  Position,
  Health,
  Worth,
]);

/** Poison, which core's `lifetime` plugin removes once it has crossed the dish. */
export const PoisonRing = definePrefab('PoisonRing', (settings) => {
  const { reach, poisonSpeed } = settings.tuning(Tuning);
  return [Poison, Position, Lifetime({ seconds: (2 * DISH_RADIUS + reach.outward) / poisonSpeed })];
});
