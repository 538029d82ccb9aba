import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  entityExists,
  Not,
  observe,
  onAdd,
  onRemove,
  query,
  removeComponent,
} from 'bitecs';
import { BitSet, lowestId, wordsFor } from '../entity/bit-set';
import type { Entity } from '../entity/entity';
import type { EntityIds } from '../entity/entity-ids';

export interface Match {
  /** The ids whose components fit, dead ones included. */
  readonly members: BitSet;
  /** Never written once handed out, so nothing can disturb a loop over it. */
  entities: readonly Entity[];
  isStale: boolean;
}

/**
 * Which ids have which components, kept and matched by bitECS.
 *
 * bitECS reuses ids at once and orders a query by its history. So it never gets an id back, and its
 * matches are mirrored into bit sets, which list in ascending order. An id that dies keeps its
 * components and only leaves `listed`: reusing it for the same prefab then costs bitECS nothing.
 */
export class Membership {
  readonly #ecs = createWorld();
  readonly #listed: BitSet;
  readonly #matches: Match[] = [];
  readonly #ids: EntityIds;

  constructor(ids: EntityIds) {
    this.#ids = ids;
    this.#listed = new BitSet(ids.capacity);
  }

  add(entity: Entity, component: object): void {
    while (!entityExists(this.#ecs, entity)) addEntity(this.#ecs);
    addComponent(this.#ecs, entity, component);
    // With a removal pending, bitECS fails to announce the entity's return to a `Not` query.
    commitRemovals(this.#ecs);
  }

  remove(entity: Entity, component: object): void {
    removeComponent(this.#ecs, entity, component);
    commitRemovals(this.#ecs);
  }

  /** Shows an entity to queries, or hides it. */
  setListed(entity: Entity, isListed: boolean): void {
    if (this.#listed.has(entity) === isListed) return;
    if (isListed) this.#listed.add(entity);
    else this.#listed.delete(entity);
    for (const match of this.#matches) match.isStale ||= match.members.has(entity);
  }

  watch(required: readonly object[], excluded: readonly object[]): Match {
    const terms = [...required, ...excluded.map((component) => Not(component))];
    const members = new BitSet(this.#ids.capacity);
    const match: Match = { members, entities: [], isStale: true };
    for (const id of query(this.#ecs, terms)) members.add(id);
    observe(this.#ecs, onAdd(...terms), (id) => {
      members.add(id);
      match.isStale = true;
    });
    observe(this.#ecs, onRemove(...terms), (id) => {
      members.delete(id);
      match.isStale = true;
    });
    this.#matches.push(match);
    return match;
  }

  entitiesOf(match: Match): readonly Entity[] {
    if (match.isStale) this.#relist(match);
    return match.entities;
  }

  #relist(match: Match): void {
    // Starting from a copy gives an array of about the right size, with no gaps.
    const entities = match.entities.slice();
    const members = match.members.words;
    const listed = this.#listed.words;
    let count = 0;
    for (let index = 0, end = wordsFor(this.#ids.highestId); index < end; index++) {
      let word = members[index] & listed[index];
      // In a crowd, most runs of 32 ids are already in the copy, just where they belong.
      const isInPlace =
        word === -1 &&
        count + 31 < entities.length &&
        entities[count] === 32 * index &&
        entities[count + 31] === 32 * index + 31;
      if (isInPlace) count += 32;
      else for (; word !== 0; word &= word - 1) entities[count++] = lowestId(index, word);
    }
    entities.length = count;
    match.isStale = false;
    match.entities = entities;
  }
}
