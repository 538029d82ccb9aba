export { Body } from './body/body';
export {
  BodyContactBegan,
  BodyContactEnded,
  type Impact,
  impacts,
  type Touch,
  touching,
} from './contact/contacts';
export { isResting } from './engine/sleep';
export { applyForce, applyImpulse, type Explosion, explode } from './force/forces';
export { type JointBreak, JointBroke, type JointLoad, jointLoad } from './joint/breaking';
export { Joint, JointLimits, JointMotor } from './joint/components';
export {
  type JointEnd,
  type JointOptions,
  type MovingJointOptions,
  pin,
  type RopeOptions,
  rope,
  type SpringOptions,
  slider,
  spring,
  type WheelOptions,
  weld,
  wheel,
} from './joint/joints';
export { type Character, characterOf } from './platformer/character';
export {
  Crushed,
  Dashed,
  Jumped,
  Platformer,
  PlatformerIntent,
  type PlatformerMoves,
  PlatformerState,
} from './platformer/components';
export { type PlatformerOptions, platformerPhysics } from './platformer/controller';
export { type Launch, launch } from './platformer/launch';
export { type ClimbingIntent, type Intent, stepCharacter } from './platformer/step-character';
export { type PhysicsOptions, physics } from './plugin/physics';
export { type BodyFilter, batchBodyQueries } from './query/body-index';
export {
  type BodyRayHit,
  bodiesWithin,
  castBodyRay,
} from './query/spatial-queries';
export { massOf } from './shape/geometry';
export {
  BoxShape,
  type ChainOptions,
  ChainShape,
  CircleShape,
  chainShape,
  compoundShape,
  PolygonShape,
  polygonShape,
  type ShapePiece,
} from './shape/shapes';
export { OneWay } from './tiles/one-way';
export type { Terrain, TileShapes } from './tiles/terrain';
export {
  TILE_LAYER,
  TileCollider,
  type TileColliderOptions,
  tileColliders,
} from './tiles/tile-colliders';
