import {
  Climb,
  Collider,
  definePrefab,
  Elevation,
  type Entity,
  Health,
  Position,
  Swept,
  Velocity,
  type World,
} from '@playhead/core';
import { type Gift, Obstacle, Orb, Row, Sphere } from './components';
import { laneX } from './course';
import { Tuning } from './tuning';

/** The player's sphere. */
export const SpherePrefab = definePrefab('Sphere', (settings) => {
  const { sphere, speed } = settings.tuning(Tuning);
  return [
    Sphere({ ability: sphere.ability }),
    Health({ current: sphere.health, max: Number.MAX_SAFE_INTEGER, despawnsOnDeath: false }),
    Velocity({ y: -speed.start }),
    // A collider is a cylinder, whose rim stands out from a sphere: a slimmer one looks right.
    Collider({ radius: 0.8 * sphere.radius }),
    Swept,
    Elevation({ height: 2 * sphere.radius }),
    Climb,
  ];
});

/** An obstacle, before {@link spawnObstacle} gives it a size. */
export const ObstaclePrefab = definePrefab('Obstacle', [Obstacle, Row, Collider, Elevation]);

/** An orb of either kind. */
export const OrbPrefab = definePrefab('Orb', (settings) => {
  const { radius, hover, height } = settings.tuning(Tuning).orb;
  return [Orb, Row, Collider({ radius }), Elevation({ z: hover, height })];
});

/** Puts an obstacle on the road. */
export function spawnObstacle(
  world: World,
  { distance, firstLane, lanes }: { distance: number; firstLane: number; lanes: number },
): Entity {
  const { obstacle, road } = world.tuning(Tuning);
  return world.spawn(
    ObstaclePrefab,
    Obstacle({ firstLane, lanes }),
    Position({ x: laneX(world, firstLane + (lanes - 1) / 2), y: -distance }),
    Collider({ width: lanes * road.laneWidth - 2 * obstacle.margin, height: obstacle.depth }),
    Elevation({ height: obstacle.heights[lanes - 1] }),
  );
}

/** Puts an orb on the road. */
export function spawnOrb(
  world: World,
  { distance, lane, gives }: { distance: number; lane: number; gives: Gift },
): Entity {
  return world.spawn(
    OrbPrefab,
    Orb({ lane, gives }),
    Position({ x: laneX(world, lane), y: -distance }),
  );
}
