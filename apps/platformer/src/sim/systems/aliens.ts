import {
  type Entity,
  hypot,
  Position,
  type ReadonlyWorld,
  SleepsWhenFar,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { characterOf, PlatformerIntent, PlatformerState } from '@playhead/physics';
import { think } from '../aliens/minds';
import { isInGround, SHOT_SIZE, type ShotPlan } from '../aliens/shots';
import { beagleOf, caveOf, Enemy, exploringBeagles, Mind, Shot, speciesOf } from '../components';
import { AlienStirred, ShotEnded, ShotFired } from '../events';
import { overlaps } from '../hazards';
import { isWatcher, Tuning } from '../tuning';
import { hurt, kill } from './harm';

const SHOT_SECONDS = 3;
const BARK_SECONDS = 0.45;
const BARK_SIZE = { width: 10, height: 22 };

/** The place of the nearest beagle that is on its feet. */
export function preyNear(world: ReadonlyWorld, from: Vector): Vector | undefined {
  const distanceTo = ({ x, y }: Vector): number => hypot(x - from.x, y - from.y);
  return exploringBeagles(world)
    .map((beagle) => world.get(beagle, Position))
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** Sends a shot on its way. A bark has the `player` whose it is. */
export function fire(world: World, { kind, x, y, velocity }: ShotPlan, player?: number): void {
  const left = kind === 'bark' ? BARK_SECONDS : SHOT_SECONDS;
  const shot = Shot({ kind, left, player: player ?? 0 });
  world.spawn(shot, SleepsWhenFar, Position({ x, y }), Velocity(velocity));
  world.emit(ShotFired, { kind, at: { x, y }, player });
}

export function steerWatchers(world: World): void {
  const { grid } = caveOf(world);
  for (const alien of world.query(Mind)) {
    const kind = speciesOf(world, alien);
    if (!isWatcher(kind)) continue;
    const mind = world.get(alien, Mind);
    const { mood } = mind;
    const self = characterOf(world, alien);
    const deed = think(kind, mind, self, preyNear(world, self), grid, world.tuning(Tuning));
    world.add(alien, Mind(mind), PlatformerState({ facing: self.facing }));
    if (deed.place) {
      const { x, y } = deed.place;
      world.add(alien, Velocity({ x: (x - self.x) / world.dt, y: (y - self.y) / world.dt }));
    } else {
      world.add(alien, PlatformerIntent({ move: 0, jump: false, ...deed.intent }));
    }
    if (deed.shot) fire(world, deed.shot);
    if (mood === 'calm' && mind.mood === 'warning')
      world.emit(AlienStirred, { at: { x: self.x, y: self.y } });
  }
}

/** Lets a shot strike what it touches, and tells whether that is the end of it. A bark goes on. */
function strike(world: World, shot: Entity, at: Vector): boolean {
  const { kind, player } = world.get(shot, Shot);
  if (kind === 'bark') {
    for (const enemy of world.query(Enemy)) {
      if (world.isAlive(enemy) && overlaps(characterOf(world, enemy), at, BARK_SIZE))
        kill(world, enemy, beagleOf(world, player), 'bark');
    }
    return false;
  }
  const struck = exploringBeagles(world).filter((beagle) =>
    overlaps(characterOf(world, beagle), at, SHOT_SIZE),
  );
  for (const beagle of struck) hurt(world, beagle, at);
  return struck.length > 0;
}

export function moveShots(world: World): void {
  const { grid } = caveOf(world);
  for (const shot of world.query(Shot)) {
    const { x, y } = world.get(shot, Position);
    const speed = world.get(shot, Velocity);
    const at = { x: x + speed.x * world.dt, y: y + speed.y * world.dt };
    const left = world.get(shot, Shot).left - world.dt;
    world.add(shot, Position(at), Shot({ left }));
    if (left > 0 && !isInGround(grid, at) && !strike(world, shot, at)) continue;
    world.emit(ShotEnded, { at });
    world.despawn(shot);
  }
}
