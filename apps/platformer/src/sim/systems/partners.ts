import {
  type Entity,
  Health,
  hypot,
  Position,
  type ReadonlyWorld,
  Safe,
  teleport,
  Velocity,
  type World,
} from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import { Fainted, partnerOf, playerOf, Visit } from '../components';
import { Beamed, Revived } from '../events';
import { Tuning } from '../tuning';
import { roomRowOf } from './stocking';

/** Whether one beagle is near enough to revive the other. */
export function isInReach(world: ReadonlyWorld, a: Entity, b: Entity): boolean {
  const { x, y } = world.store(Position);
  return hypot(x[a] - x[b], y[a] - y[b]) <= world.tuning(Tuning).revive.reach;
}

function revive(world: World, beagle: Entity): void {
  world.remove(beagle, Fainted);
  world.add(
    beagle,
    Health({ current: 1 }),
    Safe({ seconds: world.tuning(Tuning).beagle.safeTime }),
  );
  world.emit(Revived, { beagle, player: playerOf(world, beagle) });
}

function beam(world: World, beagle: Entity, to: Entity): void {
  teleport(world, beagle, world.get(to, Position));
  world.add(beagle, PlatformerState({ dashLeft: 0 }), Velocity({ x: 0, y: 0 }));
  world.emit(Beamed, { beagle, player: playerOf(world, beagle) });
}

/** The first beagle to reach the door takes the other through it, awake. */
export function bringPartner(world: World, beagle: Entity): void {
  const partner = partnerOf(world, beagle);
  if (partner === undefined) return;
  beam(world, partner, beagle);
  if (world.has(partner, Fainted)) revive(world, partner);
}

/** A fainted beagle gets up with one heart once its partner has stayed by it. */
export function revivePartner(world: World): void {
  if (world.resource(Visit).stage !== 'exploring') return;
  const { help } = world.store(Fainted);
  for (const beagle of world.query(Fainted)) {
    const partner = partnerOf(world, beagle);
    if (partner === undefined) continue;
    // There is no way back up a shaft, so a beagle that is left above comes down to its partner.
    const isLeftAbove = roomRowOf(world, beagle) < roomRowOf(world, partner);
    if (isLeftAbove && world.get(partner, PlatformerState).isGrounded) beam(world, beagle, partner);
    const isHelped = isInReach(world, beagle, partner);
    help[beagle] = Math.max(0, help[beagle] + (isHelped ? world.dt : -world.dt));
    if (isHelped && help[beagle] >= world.tuning(Tuning).revive.time) revive(world, beagle);
  }
}
