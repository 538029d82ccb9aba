// A character's way through tiles is swept exactly, so it never sinks, snags or is squeezed into
// one. Matter then carries it along that way, and whatever other bodies do to it is added after.

import {
  type Entity,
  Landed,
  type Plugin,
  Position,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { Body } from '../body/body';
import { touching } from '../contact/contacts';
import { type PhysicsOptions, physics } from '../plugin/physics';
import { sweep, type Terrain } from '../tiles/terrain';
import { TILE_LAYER, type TileColliderOptions, tileColliders } from '../tiles/tile-colliders';
import { type Character, characterOf } from './character';
import { Dashed, Jumped, Platformer, PlatformerIntent, PlatformerState } from './components';
import { stepCharacter } from './step-character';

/** The options of `physics` and of `tileColliders`. Without a `terrain`, characters stand on bodies alone. */
export interface PlatformerOptions extends PhysicsOptions, Partial<TileColliderOptions> {}

/** Where a character will be after this tick, unless a body is in the way. */
interface Course {
  readonly entity: Entity;
  readonly character: Character;
  readonly velocity: Vector;
  /** How fast it was falling; undefined if it stood. */
  readonly fallSpeed: number | undefined;
}

/** A surface is ground up to about 45 degrees. */
const GROUND_NORMAL = -0.7;
/** Less than this is Matter's rounding, not a push. */
const ROUNDING = 1e-5;

function createCourses(): Course[] {
  return [];
}

/** The velocity of the body that a character stands on, if any. */
function supportOf(world: World, entity: Entity): Vector | undefined {
  const { isSensor } = world.store(Body);
  if (isSensor[entity]) return undefined;
  const floor = touching(world, entity).find(
    (touch) => touch.normal.y < GROUND_NORMAL && !isSensor[touch.entity],
  );
  return floor && world.get(floor.entity, Velocity);
}

function setCourse(world: World, entity: Entity, terrain: Terrain | undefined): Course {
  const body = world.store(Body);
  body.gravityScale[entity] = body.friction[entity] = body.drag[entity] = 0;
  body.fixedRotation[entity] = true;
  body.mask[entity] &= ~TILE_LAYER;

  const character = characterOf(world, entity);
  const { x, y, isGrounded, speedY } = character;
  const support = isGrounded ? supportOf(world, entity) : undefined;
  if (support) character.x += sweep(terrain, character, 'x', support.x * world.dt);
  const moves = world.get(entity, Platformer);
  const { jump, beganDash } = stepCharacter(
    character,
    moves,
    world.get(entity, PlatformerIntent),
    terrain,
  );
  if (beganDash) world.emit(Dashed, { entity });
  if (jump) world.emit(Jumped, { entity, isAirJump: jump === 'air' });
  const velocity = { x: (character.x - x) / world.dt, y: (character.y - y) / world.dt };
  world.add(entity, Velocity(velocity));
  return { entity, character, velocity, fallSpeed: isGrounded ? undefined : speedY };
}

function beyondRounding(difference: number): number {
  return Math.abs(difference) > ROUNDING ? difference : 0;
}

function finishCourse(world: World, course: Course, terrain: Terrain | undefined): void {
  const { entity, character, velocity, fallSpeed } = course;
  const place = world.get(entity, Position);
  const speed = world.get(entity, Velocity);
  character.x += sweep(terrain, character, 'x', beyondRounding(place.x - character.x));
  character.y += sweep(terrain, character, 'y', beyondRounding(place.y - character.y));
  const support = character.speedY >= 0 ? supportOf(world, entity) : undefined;
  character.speedX += beyondRounding(speed.x - velocity.x);
  character.speedY += beyondRounding(speed.y - velocity.y);
  if (support) {
    character.isGrounded = true;
    character.speedY = Math.max(0, support.y);
  }
  const { x, y, speedX, speedY, width: _width, height: _height, ...state } = character;
  world.add(entity, Position({ x, y }), Velocity({ x: speedX, y: speedY }), PlatformerState(state));
  if (state.isGrounded && fallSpeed !== undefined)
    world.emit(Landed, { entity, speed: Math.max(0, fallSpeed) });
}

/** Takes the place of `physics` in a platform game: bodies, tile colliders, and every `Platformer`. */
export function platformerPhysics(options: PlatformerOptions = {}): Plugin {
  const { terrain: source = (): undefined => undefined } = options;
  const bodies = physics(options);
  const tiles = tileColliders({ ...options, terrain: source });

  function steerCharacters(world: World): void {
    const terrain = source(world);
    const courses = world.scratch(createCourses);
    courses.length = 0;
    for (const entity of world.query(Platformer)) courses.push(setCourse(world, entity, terrain));
  }

  function finishCharacters(world: World): void {
    const terrain = source(world);
    for (const course of world.scratch(createCourses)) finishCourse(world, course, terrain);
  }

  const between = [tiles, bodies].flatMap(({ systems }) => systems?.move ?? []);
  return {
    ...bodies,
    name: 'platformerPhysics',
    systems: { ...bodies.systems, move: [steerCharacters, ...between, finishCharacters] },
  };
}
