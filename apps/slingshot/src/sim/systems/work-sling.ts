import { hypot, Position, type Vector, Velocity, type World } from '@playhead/core';
import { actions } from '../actions';
import { InFlight } from '../components';
import { Launched, Loaded, PutBack } from '../events';
import { stars } from '../prefabs';
import { canShoot, Deadline, Reload, Round } from '../round';
import { launchVelocity, slingOf, withinReach } from '../sling';
import { Tuning } from '../tuning';

function release(world: World, from: Vector): void {
  const { sling, round } = world.tuning(Tuning);
  const { ammo } = world.resource(Round);
  const mouth = slingOf(world);
  const pull = hypot(from.x - mouth.x, from.y - mouth.y);
  if (pull < sling.slack) {
    world.emit(PutBack, {});
    return;
  }
  for (const earlier of world.query(InFlight)) world.remove(earlier, InFlight);
  const [kind] = ammo.splice(0, 1);
  const star = world.spawn(stars[kind], Position(from), Velocity(launchVelocity(world, from)));
  world.startTimer(Reload, sling.reloadTime);
  if (ammo.length === 0) world.startTimer(Deadline, round.deadline);
  world.emit(Launched, { star, power: pull / sling.radius });
}

/** Loads, aims and shoots. A cancel beats a release in the same tick. */
export function workSling(world: World): void {
  const { input } = world;
  const round = world.resource(Round);
  const isHeld = input.held(actions.pull);
  const isCancelled = input.held(actions.cancel);
  const wasLoaded = round.loaded !== null;
  const place = withinReach(world, input.point(actions.aim));
  round.isPullVoid = isHeld && (round.isPullVoid || isCancelled);
  round.loaded = null;
  if (isCancelled || round.isPullVoid || !canShoot(world)) {
    if (wasLoaded) world.emit(PutBack, {});
  } else if (isHeld) {
    round.loaded = place;
    if (!wasLoaded) world.emit(Loaded, {});
  } else if (wasLoaded) {
    release(world, place);
  }
}
