import {
  type Entity,
  modulo,
  Position,
  type ReadonlyWorld,
  type RunSettings,
  TAU,
  type World,
} from '@playhead/core';
import type { Arc } from './arcs';
import { crustsOf, type Motion, onRim } from './colonies';
import { Births, Colony, Cracked, Doses, Drift } from './components';
import { ShellCracked } from './events';
import { STRAINS, type Strain } from './levels';
import { NewColony } from './prefabs';
import { Tuning } from './tuning';

/** Each half of a colony that divides gets this share of its arc. */
const DAUGHTER_SHARE = 0.3;

/** A colony's strain. */
export function strainOf(world: ReadonlyWorld, colony: Entity): Strain {
  return STRAINS[world.store(Colony).strain[colony]];
}

/** Whether a colony has a whole shell, which stops one injection. */
export function hasShell(world: ReadonlyWorld, colony: Entity): boolean {
  return strainOf(world, colony) === 'armoured' && !world.has(colony, Cracked);
}

/** Opens a shell for a while. That scores nothing, and releases no poison. */
export function crackShell(world: World, colony: Entity, player?: number): void {
  world.add(colony, Cracked({ seconds: world.tuning(Tuning).strains.armoured.mendTime }));
  world.emit(ShellCracked, { colony, player });
}

/** The two colonies that one divides into. They start at its ends, and glide apart. */
export function daughtersOf(settings: RunSettings, parent: Arc): (Arc & Motion)[] {
  const { speed, seconds } = settings.tuning(Tuning).strains.dividing;
  const arc = parent.arc * DAUGHTER_SHARE;
  return [-1, 1].map((side) => ({
    angle: modulo(parent.angle + (side * (parent.arc - arc)) / 2, TAU),
    arc,
    speed: side * speed,
    seconds,
  }));
}

/** Puts a colony on the rim, younger than all the others. */
export function spawnColony(world: World, strain: Strain, place: Arc & { id?: number }): Entity {
  const { angle, arc } = place;
  const { drifting, queen } = world.tuning(Tuning).strains;
  const births = world.resource(Births);
  // Rules 1 keep no count, and nor does a save that was made under them.
  const id = place.id ?? Math.max(births.count, (crustsOf(world).at(-1)?.id ?? -1) + 1);
  if (world.rules >= 2) births.count = id + 1;
  const colony = world.spawn(
    NewColony,
    Colony({ id, angle, arc, strain: STRAINS.indexOf(strain) }),
    Position(onRim(angle)),
  );
  if (strain === 'queen') world.add(colony, Doses({ left: queen.doses }));
  if (strain === 'drifting') {
    world.add(colony, Drift({ speed: drifting.speed * world.random().pick([-1, 1]) }));
  }
  return colony;
}
