import { definePrefab, Health, Lifetime, Position, Worth } from '@playhead/core';
import { Colony, Poison } from './components';
import { poisonTimeOf } from './dishes';
import { Tuning } from './tuning';

/** A colony as it starts. When it dies, core's `score` plugin pays out its `Worth`. */
export const NewColony = definePrefab('Colony', (settings) => [
  Colony({ arc: settings.tuning(Tuning).colony.startArc }),
  Position,
  Health,
  Worth,
]);

/** Poison, which core's `lifetime` plugin removes once it has crossed the dish. */
export const PoisonRing = definePrefab('PoisonRing', (settings) => [
  Poison,
  Position,
  Lifetime({ seconds: poisonTimeOf(settings) }),
]);
