import { Hasher } from './hasher';
import { byName, copyData, hashData, isRecord } from './plain-data';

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
  /** Makes a value from a copy of what `save` gave, perhaps in an earlier build. */
  load?(saved: object): T;
}

/**
 * Defines a resource that holds plain data. For anything else, such as a physics engine, write a
 * {@link Resource} object with its own `copy` and `hash`.
 */
export function defineResource<T extends object>(name: string, initial: T): Resource<T> {
  return { name, create: () => copyData(initial), copy: copyData, hash: hashData };
}

interface Held {
  resource: Resource;
  value: object;
  /** It came from a snapshot, perhaps of older code, and no system has asked for it yet. */
  isProvisional: boolean;
}

export type ResourcesSnapshot = readonly Readonly<Held>[];

function digestOf(resource: Resource, value: object): string {
  const hasher = new Hasher();
  resource.hash(value, hasher);
  return hasher.digest();
}

/** One world's resources, each made on first use. */
export class Resources {
  #held = new Map<string, Held>();
  readonly #initial = new WeakMap<Resource, { label: string; digest: string }>();

  get<T extends object>(resource: Resource<T>): T {
    let held = this.#held.get(resource.name);
    if (!held) {
      held = { resource, value: resource.create(), isProvisional: false };
      this.#held.set(resource.name, held);
    } else if (held.resource !== resource) {
      if (!held.isProvisional) {
        throw new Error(`Two resources are called ${resource.name}: rename one of them`);
      }
      if (isRecord(held.value)) held.value = { ...resource.create(), ...held.value };
      held.resource = resource;
    }
    held.isProvisional = false;
    return held.value as T;
  }

  values(): Record<string, object> {
    return Object.fromEntries(byName(this.#held).map(([name, { value }]) => [name, value]));
  }

  addDigests(digests: Record<string, string>): void {
    for (const [name, { resource, value }] of byName(this.#held)) {
      let initial = this.#initial.get(resource);
      if (!initial) {
        initial = { label: `resource ${name}`, digest: digestOf(resource, resource.create()) };
        this.#initial.set(resource, initial);
      }
      const digest = digestOf(resource, value);
      // Merely reading a resource creates it, and reading must not show in the hash.
      if (digest !== initial.digest) digests[initial.label] = digest;
    }
  }

  snapshot(): ResourcesSnapshot {
    return [...this.#held.values()].map(copyHeld);
  }

  restore(snapshot: ResourcesSnapshot): void {
    this.#held = new Map(snapshot.map((held) => [held.resource.name, copyHeld(held)]));
  }
}

function copyHeld({ resource, value }: Readonly<Held>): Held {
  return { resource, value: resource.copy(value), isProvisional: true };
}
