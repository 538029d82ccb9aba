// In engine 1 only tiles were swept. Every body met a character in Matter, so there were no slopes
// or steps, and nothing pushed it out of a tile.

import { type Entity, Position, type Vector, Velocity, type World } from '@playhead/core';
import { Body } from '../body/body';
import { touching } from '../contact/contacts';
import { sweepTiles, type Terrain } from '../tiles/terrain';
import { characterOf, storeCharacter } from './character';
import { Platformer, PlatformerIntent } from './components';
import { type Course, sendOff, takeOverBody } from './course';
import { beyondRounding } from './loose-bodies';
import { obey } from './step-character';

/** A surface is ground up to about 45 degrees. */
const GROUND_NORMAL = -0.7;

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
  takeOverBody(world, entity);
  const before = characterOf(world, entity);
  const character = { ...before };
  const support = before.isGrounded ? supportOf(world, entity) : undefined;
  if (support) character.x += sweepTiles(terrain, character, 'x', support.x * world.dt);
  const moves = { ...world.get(entity, Platformer), stepHeight: 0 };
  const intent = world.get(entity, PlatformerIntent);
  const step = obey(character, moves, intent, { terrain, bodies: [] });
  return { entity, before, character, velocity: sendOff(world, entity, step, before, character) };
}

function finishCourse(world: World, course: Course, terrain: Terrain | undefined): void {
  const { entity, before, character, velocity } = course;
  const place = world.get(entity, Position);
  const speed = world.get(entity, Velocity);
  character.x += sweepTiles(terrain, character, 'x', beyondRounding(place.x - character.x));
  character.y += sweepTiles(terrain, character, 'y', beyondRounding(place.y - character.y));
  const support = character.speedY >= 0 ? supportOf(world, entity) : undefined;
  character.speedX += beyondRounding(speed.x - velocity.x);
  character.speedY += beyondRounding(speed.y - velocity.y);
  if (support) {
    character.isGrounded = true;
    character.speedY = Math.max(0, support.y);
  }
  storeCharacter(world, entity, character, before);
}

/** Sets each character's course, and gives the function that finishes them after the bodies' step. */
export function steerInEngine1(world: World, terrain: Terrain | undefined): () => void {
  const courses = world.query(Platformer).map((entity) => setCourse(world, entity, terrain));
  return () => {
    for (const course of courses) finishCourse(world, course, terrain);
  };
}
