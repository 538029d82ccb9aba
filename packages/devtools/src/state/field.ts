import type { Entity, Game, ReadonlyWorld, Ref } from '@playhead/core';
import type { Watch } from '../history/last-change';
import { type Path, valueAt } from './values';

/** Where a value lives. It is all names, so it means the same after a rewind or a hot reload. */
export interface Field {
  /** A component of this entity, a resource, or the game's status. */
  readonly owner: Ref | 'resource' | 'status';
  readonly group: string;
  readonly path: Path;
}

export function labelOf({ group, path }: Field): string {
  return [group, ...path].join('.');
}

export function keyOf(field: Field): string {
  return `${field.owner} ${labelOf(field)}`;
}

export function watchOf({ owner, group, path }: Field, game: Game): Watch {
  if (owner === 'status') return (world) => valueAt(game.status(world), path);
  if (owner === 'resource') return (world) => valueAt(world.inspect.resources()[group], path);
  return (world) => {
    const entity = world.deref(owner);
    if (entity === undefined) return undefined;
    return valueAt(world.inspect.entity(entity).components[group], path);
  };
}

/** The field that a `Difference` calls `Velocity.x of entity 3` or `Score.points`, if it is in this world. */
export function fieldNamed(name: string, world: ReadonlyWorld): Field | undefined {
  const [dotted, id] = name.split(' of entity ');
  const [group, ...path] = dotted.split('.');
  if (path.length === 0) return undefined;
  if (id === undefined) {
    const isKnown = Object.hasOwn(world.inspect.resources(), group);
    return isKnown ? { owner: 'resource', group, path } : undefined;
  }
  const entity = world.inspect.entities().find((each: Entity) => String(each) === id);
  return entity === undefined ? undefined : { owner: world.ref(entity), group, path };
}
