import { Hasher } from './hasher';
import { byName, type Copies, copyLinkedData, isFixed, isRecord } from './plain-data';
import { isPlain, isUnloaded, type Resource } from './resource';

/** A resource's value, with the definition that it was made by. */
export interface ResourceValue {
  readonly resource: Resource;
  readonly value: object;
}

export type ResourcesSnapshot = readonly ResourceValue[];

interface Held {
  resource: Resource;
  value: object;
  /** It came from a snapshot, perhaps of another build, and no code has asked for it yet. */
  isProvisional: boolean;
  /**
   * The value as a build with other fields had it. It stands for the resource in hashes and snapshots
   * until the rules first get to write to it, so that a view's reading it sooner changes nothing.
   */
  carried: ResourceValue | undefined;
}

function hashOf(resource: Resource, value: object): string {
  const hasher = new Hasher();
  try {
    resource.hash(value, hasher);
  } catch (cause) {
    throw new Error(`Resource ${resource.name}: ${(cause as Error).message}`, { cause });
  }
  return hasher.digest();
}

const initialDigests = new WeakMap<Resource, string>();

/** A resource's part of the hash. It is `''` for its first value, since merely reading one creates it. */
export function digestOf({ resource, value }: ResourceValue): string {
  if (isUnloaded(resource)) return resource.savedDigest;
  if (!initialDigests.has(resource)) {
    initialDigests.set(resource, hashOf(resource, resource.create()));
  }
  const digest = hashOf(resource, value);
  return digest === initialDigests.get(resource) ? '' : digest;
}

/** `copies` is shared by all of a world's resources, so that an object that two hold stays one object. */
function copyOf({ resource, value }: ResourceValue, copies: Copies): ResourceValue {
  return {
    resource,
    value: isPlain(resource) ? copyLinkedData(value, copies) : resource.copy(value),
  };
}

/** Gives `value` the default of each field that the definition has gained, or has given another type. */
function addNewFields(value: unknown, before: unknown, now: unknown): void {
  if (!isRecord(value) || !isRecord(before) || !isRecord(now) || isFixed(value)) return;
  for (const key of Object.keys(now)) {
    const isNew = !(key in before) && !(key in value);
    const isRetyped =
      typeof before[key] !== typeof now[key] &&
      typeof value[key] !== typeof now[key] &&
      (before[key] ?? null) !== null &&
      (now[key] ?? null) !== null;
    if (isNew || isRetyped) value[key] = now[key];
    else addNewFields(value[key], before[key], now[key]);
  }
}

/** Turns a value that another build's definition made into one for `resource`. */
function convert({ resource: old, value }: ResourceValue, resource: Resource): object {
  if (isUnloaded(old)) return resource.copy(resource.load?.(value) ?? value);
  const before = old.create();
  const now = resource.create();
  addNewFields(value, before, now);
  if (isRecord(value) && !isFixed(value)) {
    for (const [key, initial] of Object.entries(before)) {
      if (initial !== undefined && !(key in now)) delete value[key];
    }
  }
  return value;
}

/** One world's resources, each made on first use. */
export class Resources {
  /** Whether one has ever been given a value from a build with other fields. */
  wasConverted = false;
  #held = new Map<string, Held>();

  get<T extends object>(resource: Resource<T>, mayWrite: boolean): T {
    let held = this.#held.get(resource.name);
    if (!held) {
      held = { resource, value: resource.create(), isProvisional: false, carried: undefined };
      this.#held.set(resource.name, held);
    } else if (held.resource !== resource) {
      this.#redefine(held, resource);
    }
    held.isProvisional = false;
    if (mayWrite) held.carried = undefined;
    return held.value as T;
  }

  values(): Record<string, object> {
    return Object.fromEntries(byName(this.#held).map(([name, { value }]) => [name, value]));
  }

  addDigests(digests: Record<string, unknown>): void {
    for (const [name, held] of byName(this.#held)) {
      const digest = digestOf(held.carried ?? held);
      if (digest !== '') digests[`resource ${name}`] = digest;
    }
  }

  snapshot(): ResourcesSnapshot {
    const copies: Copies = new Map();
    return [...this.#held.values()].map((held) => held.carried ?? copyOf(held, copies));
  }

  restore(snapshot: ResourcesSnapshot): void {
    const copies: Copies = new Map();
    this.#held = new Map(
      snapshot.map((saved) => {
        const { resource, value } = copyOf(saved, copies);
        return [resource.name, { resource, value, isProvisional: true, carried: undefined }];
      }),
    );
  }

  #redefine(held: Held, resource: Resource): void {
    if (!held.isProvisional) {
      throw new Error(`Two resources are called ${resource.name}: rename one of them`);
    }
    const before = copyOf(held, new Map());
    held.value = convert(held, resource);
    held.resource = resource;
    if (digestOf(held) === digestOf(before)) return;
    held.carried = before;
    this.wasConverted = true;
  }
}
