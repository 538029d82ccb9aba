import type { Entity } from '@playhead/core';
import type { Contact } from '../contact/contact';
import type { Touch } from '../contact/tracking';
import type { Link } from '../joint/link';
import type { Detector } from './matter';
import type { Piece } from './piece';
import { Rows } from './row';
import { Solid } from './solid';
import type { Block } from './state';

/** The step's working memory: the state, unpacked into objects. Each list is in order of entity. */
export class Space {
  solids: Solid[] = [];
  contacts: Contact[] = [];
  touches: Touch[] = [];
  links: Link[] = [];
  readonly solidOf: (Solid | undefined)[] = [];
  /** The members of each group that is at rest. */
  readonly groups = new Map<number, Solid[]>();
  /** Stands in for the body of a joint's end that is a place in the world. */
  readonly ground = new Solid(0 as Entity);
  readonly detector: Detector<Piece> = { bodies: [], collisions: [], pairs: null };
  /** In order of their ids; undefined once a body has come, gone or changed its shape. */
  pieces: Piece[] | undefined;
  rows = new Rows(0);
  /** The blocks that all this matches. A restore puts others in the state. */
  awake: Block | undefined;
  resting: Block | undefined;
}

export function createSpace(): Space {
  return new Space();
}
