import type { Hasher } from './hasher';
import { copyData, hashData } from './plain-data';

/** Describes state that a world has one of, such as the score. The world holds the value. */
export interface Resource<T extends object = object> {
  readonly name: string;
  /** Makes the first value. It must give the same one each time. */
  create(): T;
  /** Makes a copy that shares nothing changeable with `value`. */
  copy(value: T): T;
  /** Feeds everything that can affect a later tick to the hasher. */
  hash(value: T, hasher: Hasher): void;
  /**
   * Gives the value as data that a save can hold: plain data, maps and sets, in which one object may
   * stand in several places. By default a save holds the value itself.
   */
  save?(value: T): object;
  /** Makes a value from what `save` gave, perhaps in an earlier build. It must not change `saved`. */
  load?(saved: object): T;
}

/**
 * Defines a resource that holds plain data. For anything else, such as a physics engine, write a
 * {@link Resource} object with its own `copy` and `hash`, and `save` and `load` if it holds classes.
 */
export function defineResource<T extends object>(name: string, initial: T): Resource<T> {
  return { name, create: () => copyData(initial), copy: copyData, hash: hashData };
}

/** Whether the resource was made by {@link defineResource}. */
export function isPlain(resource: Resource): boolean {
  return resource.copy === copyData;
}

/** Stands for a resource with code of its own, from a save, until the game asks for the real one. */
export interface UnloadedResource extends Resource {
  /** Its part of the world's hash, which can't be worked out without its code. */
  readonly savedDigest: string;
}

export function isUnloaded(resource: Resource): resource is UnloadedResource {
  return 'savedDigest' in resource;
}
