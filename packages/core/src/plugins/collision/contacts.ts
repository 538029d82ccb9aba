import type { AnyComponent } from '../../kernel/component/component';
import { type Entity, idOf, type Ref } from '../../kernel/entity/entity';
import { defineEvent } from '../../kernel/event/event';
import type { Resource } from '../../kernel/state/resource';
import type { ReadonlyWorld } from '../../kernel/world/world';

/** Two colliders began to touch. Swept hits come first, earliest first; the rest by entity. */
export const ContactBegan = defineEvent<{ a: Entity; b: Entity }>('ContactBegan');

/** Two colliders parted, or one died. It holds references, because either may be dead by now. */
export const ContactEnded = defineEvent<{ a: Ref; b: Ref }>('ContactEnded');

export interface TouchingPairs {
  count: number;
  /** Two references for each pair, in ascending order of id; then unused room. */
  refs: Float64Array;
}

export const Touching: Resource<TouchingPairs> = {
  name: 'Touching',
  create: () => ({ count: 0, refs: new Float64Array(0) }),
  copy: ({ count, refs }) => ({ count, refs: refs.slice(0, 2 * count) }),
  hash({ count, refs }, hasher): void {
    for (let i = 0; i < 2 * count; i++) hasher.number(refs[i]);
  },
};

/** How many pairs touched in the last `collide` phase. */
export function countContacts(world: ReadonlyWorld): number {
  return world.resource(Touching).count;
}

function* matching(
  world: ReadonlyWorld,
  pairs: readonly { a: Entity; b: Entity }[],
  first: AnyComponent,
  second: AnyComponent,
): Generator<[Entity, Entity]> {
  for (const { a, b } of pairs) {
    if (!world.isAlive(a) || !world.isAlive(b)) continue;
    if (world.has(a, first) && world.has(b, second)) yield [a, b];
    else if (world.has(b, first) && world.has(a, second)) yield [b, a];
  }
}

/**
 * The pairs that began to touch in this tick, one with `first` and the other with `second`, in that
 * order. A pair is passed over once either is despawned, so one bullet hits one target.
 */
export function newContacts(
  world: ReadonlyWorld,
  first: AnyComponent,
  second: AnyComponent,
): Iterable<[Entity, Entity]> {
  return matching(world, world.events(ContactBegan), first, second);
}

/** Like {@link newContacts}, but every pair that touches now, however long it has. */
export function contacts(
  world: ReadonlyWorld,
  first: AnyComponent,
  second: AnyComponent,
): Iterable<[Entity, Entity]> {
  const { count, refs } = world.resource(Touching);
  const pairs: { a: Entity; b: Entity }[] = [];
  for (let i = 0; i < 2 * count; i += 2) {
    const a = refs[i] as Ref;
    const b = refs[i + 1] as Ref;
    if (world.deref(a) && world.deref(b)) pairs.push({ a: idOf(a), b: idOf(b) });
  }
  return matching(world, pairs, first, second);
}
