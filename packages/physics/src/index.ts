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
export { applyForce, applyImpulse, explode } from './force/forces';
export { Joint, pin, rope, spring } from './joint/joints';
export { type Character, characterOf } from './platformer/character';
export {
  Dashed,
  Jumped,
  Platformer,
  PlatformerIntent,
  type PlatformerMoves,
  PlatformerState,
} from './platformer/components';
export { platformerPhysics } from './platformer/controller';
export { launch } from './platformer/launch';
export { type Intent, stepCharacter } from './platformer/step-character';
export { physics } from './plugin/physics';
export { type BodyRayHit, bodiesWithin, castBodyRay } from './query/spatial-queries';
export { massOf } from './shape/geometry';
export {
  BoxShape,
  CircleShape,
  compoundShape,
  PolygonShape,
  polygonShape,
  type ShapePiece,
} from './shape/shapes';
export { OneWay } from './tiles/one-way';
export type { Terrain } from './tiles/terrain';
export { TILE_LAYER, TileCollider, tileColliders } from './tiles/tile-colliders';
