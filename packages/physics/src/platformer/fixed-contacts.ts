import type { Entity, Vector, World } from '@playhead/core';
import { Body } from '../body/body';
import { BodyContactBegan, BodyContactEnded, type Touch } from '../contact/contacts';
import { type SweptContact, SweptContacts } from '../contact/swept-contacts';
import { minus } from '../shape/polygon';
import type { Character } from './character';
import { velocityAt } from './motion';
import { isMoving } from './near-bodies';
import { dot } from './obstacle';

/** Slower meetings than this, in units per second, don't bounce, as with any other body. */
const IMPACT_SPEED = 40;

/** A character against a fixed body, and how fast it was closing on it as the tick began. */
export interface Meeting extends Touch {
  readonly character: Entity;
  readonly speed: number;
}

export function meetingOf(
  world: World,
  character: Entity,
  touch: Touch,
  velocity: Vector,
): Meeting {
  const { entity, point, normal } = touch;
  const own = isMoving(world, entity)
    ? minus(velocity, velocityAt(world, entity, point))
    : velocity;
  return { ...touch, character, speed: Math.max(0, -dot(own, normal)) };
}

/** Throws a character back off a body, if either of them has any `bounce`. */
export function rebound(
  world: World,
  character: Character,
  meeting: Meeting,
  before: Vector,
): void {
  const { bounce } = world.store(Body);
  const { normal, speed } = meeting;
  const share = Math.max(bounce[meeting.character], bounce[meeting.entity]);
  if (share <= 0 || speed <= IMPACT_SPEED) return;
  const now = dot({ x: character.speedX, y: character.speedY }, normal);
  const change = dot(before, normal) + (1 + share) * speed - now;
  character.speedX += normal.x * change;
  character.speedY += normal.y * change;
  if (character.speedY < 0) character.isGrounded = character.isJumping = false;
}

function keyOf({ a, b }: Pick<SweptContact, 'a' | 'b'>): string {
  return `${a} ${b}`;
}

/** Keeps this tick's meetings for `touching`, and announces those that began and ended. */
export function reportMeetings(world: World, meetings: readonly Meeting[]): void {
  const contacts = world.resource(SweptContacts);
  if (meetings.length === 0 && contacts.all.length === 0) return;
  const known = new Set(contacts.all.map(keyOf));
  const current = new Map<string, SweptContact>();
  for (const { character, entity, point, normal: outwards, speed } of meetings) {
    const [a, b, sign] = entity < character ? [entity, character, 1] : [character, entity, -1];
    const normal = { x: sign * outwards.x + 0, y: sign * outwards.y + 0 };
    const contact = { a: world.ref(a), b: world.ref(b), point, normal };
    const key = keyOf(contact);
    if (current.has(key)) continue;
    current.set(key, contact);
    if (!known.has(key))
      world.emit(BodyContactBegan, { a, b, point: { ...point }, normal: { ...normal }, speed });
  }
  for (const { a, b } of contacts.all) {
    if (!current.has(keyOf({ a, b }))) world.emit(BodyContactEnded, { a, b });
  }
  contacts.all = [...current.values()];
}
