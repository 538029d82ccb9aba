// A platform character's way is swept against static and moving bodies, so it never overlaps them.
// The engine leaves such pairs alone, and the controller keeps their contacts here.

import { defineResource, type Entity, type Ref, type Vector } from '@playhead/core';

/** A character and a body that touch. `a` has the lower id, and the normal points from it to `b`. */
export interface SweptContact {
  readonly a: Ref;
  readonly b: Ref;
  readonly point: Vector;
  readonly normal: Vector;
}

export const SweptContacts = defineResource<{ all: SweptContact[] }>('SweptContacts', { all: [] });

/**
 * Scratch: the characters whose way is swept, filled just before each step. The engine must make no
 * pair of one of these and a static or moving body, unless that is a sensor.
 */
export function createSweptBodies(): Set<Entity> {
  return new Set();
}
