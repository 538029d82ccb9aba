import { atan2, hypot, modulo, Position, polar, TAU, type World } from '@playhead/core';
import { crustsOf, onRim } from '../colonies';
import { Colony, Cracked, Drift, Friend, Poison } from '../components';
import { spinOf } from '../dishes';
import { Divided, Escaped } from '../events';
import { STRAINS } from '../levels';
import { daughtersOf, spawnColony } from '../strains';
import { Tuning } from '../tuning';

/** Slides drifters, and the halves of a colony that has just divided, round the rim. */
export function driftColonies(world: World): void {
  const { angle } = world.store(Colony);
  const { speed, seconds } = world.store(Drift);
  for (const colony of world.query(Colony, Drift)) {
    angle[colony] = modulo(angle[colony] + speed[colony] * world.dt, TAU);
    world.add(colony, Position(onRim(angle[colony])));
    seconds[colony] -= world.dt;
    if (seconds[colony] <= 0) world.remove(colony, Drift);
  }
}

/** The centrifuge carries colonies, friends and poison round together. */
export function turnDish(world: World): void {
  const turn = spinOf(world) * world.dt;
  if (turn === 0) return;
  for (const kind of [Colony, Friend]) {
    const { angle } = world.store(kind as typeof Friend);
    for (const entity of world.query(kind)) {
      angle[entity] = modulo(angle[entity] + turn, TAU);
      world.add(entity, Position(onRim(angle[entity])));
    }
  }
  for (const ring of world.query(Poison)) {
    const { x, y } = world.get(ring, Position);
    world.add(ring, Position(polar(atan2(y, x) + turn, hypot(x, y))));
  }
}

/** A cracked shell closes again. */
export function mendShells(world: World): void {
  const { seconds } = world.store(Cracked);
  for (const colony of world.query(Cracked)) {
    seconds[colony] -= world.dt;
    if (seconds[colony] <= 0) world.remove(colony, Cracked);
  }
}

/** At a certain size, a dividing colony becomes two common ones, and a golden one gets away. */
export function matureColonies(world: World): void {
  const { dividing, golden } = world.tuning(Tuning).strains;
  for (const crust of crustsOf(world)) {
    const { entity: colony, strain } = crust;
    if (strain === 'golden' && crust.arc >= golden.arc) {
      world.despawn(colony);
      world.emit(Escaped, { colony });
    } else if (strain === 'dividing' && crust.arc >= dividing.arc) {
      const [{ angle, arc, ...motion }, second] = daughtersOf(world, crust);
      world.add(colony, Colony({ angle, arc, strain: STRAINS.indexOf('common') }));
      world.add(colony, Position(onRim(angle)), Drift(motion));
      const { speed, seconds } = second;
      world.add(spawnColony(world, 'common', second), Drift({ speed, seconds }));
      world.emit(Divided, { at: onRim(crust.angle) });
    }
  }
}
