// These go by name, since a mark on each definition would add bytes to every game. A test holds them
// to the definitions in the engine's sources.

/** The engine's components and resources that say what is happening in a game. */
const EVERYDAY = new Set(
  `Position Velocity Rotation Elevation Health Lifetime OwnedBy
   Score PlayerScores Lives PlayerLives Wave ActiveModes Timers`.split(/\s+/),
);

/** The engine's settings and working state. */
const INTERNAL = new Set(
  `Collider Swept Touching ChildOf Spin Driven SpeedControl Wraps WrapArea BelongsTo Safe CostsLife
   Worth Climb Mover Solid Chaser ChaseField SleepsWhenFar KeepsAwake Beds SpawningRemainders
   RandomStreams Body CircleShape BoxShape PolygonShape ChainShape Joint JointLimits JointMotor
   JointStrength Platformer PlatformerIntent PlatformerState TileCollider OneWay SweptContacts
   RigidBodies Physics`.split(/\s+/),
);

/** Whose a component or a resource is. */
export type Origin = 'game' | 'everyday' | 'engine';

export function originOf(name: string): Origin {
  if (INTERNAL.has(name)) return 'engine';
  return EVERYDAY.has(name) ? 'everyday' : 'game';
}

const ORDER: readonly Origin[] = ['game', 'everyday', 'engine'];

/** The game's own come first, and the engine's workings last. */
export function inReadingOrder(names: readonly string[]): string[] {
  return ORDER.flatMap((origin) => names.filter((name) => originOf(name) === origin));
}
