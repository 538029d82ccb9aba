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
export { Joint, type JointEnd, pin, rope, spring } from './joint/joints';
export { type PhysicsOptions, physics } from './plugin/physics';
export {
  type BodyFilter,
  type BodyRayHit,
  bodiesWithin,
  castBodyRay,
} from './query/spatial-queries';
export { massOf } from './shape/geometry';
export {
  BoxShape,
  CircleShape,
  compoundShape,
  PolygonShape,
  polygonShape,
  type ShapePiece,
} from './shape/shapes';
