import { stringify } from 'devalue';
import { sharedDigestOf } from '../../kernel/state/plain-data';
import { isPlain } from '../../kernel/state/resource';
import { digestOf, type ResourceValue } from '../../kernel/state/resources';
import type { RunState } from '../sim/run-state';
import type { SavedResource, SavedState } from './format';

function saveResource(held: ResourceValue): SavedResource {
  const { resource, value } = held;
  const { name } = resource;
  if (isPlain(resource)) return { name, value, initial: resource.create() };
  return { name, value: resource.save?.(value) ?? value, digest: digestOf(held) };
}

export function toSavedState({ world, result }: RunState): SavedState {
  const { tick, clock, input, previousInput, population, resources } = world;
  return {
    tick,
    clock,
    input,
    previousInput,
    result,
    ids: population.ids,
    components: [...population.tables].map(([name, { members, data }]) => ({
      name,
      members,
      ...data,
    })),
    resources: resources.map(saveResource),
  };
}

/** Shared data hashes by its digest, so a save keeps that. The copy keeps devalue from coming back here. */
function markShared(value: unknown): unknown {
  const digest = sharedDigestOf(value);
  if (digest === undefined) return undefined;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return [isList ? (value as unknown[]).slice() : { ...(value as object) }, digest];
}

/**
 * Writes a value that holds `state` as JSON, with devalue. That keeps NaN, -0, typed arrays, maps, and
 * objects that stand in several places.
 */
export function encode(value: object, state: SavedState): string {
  try {
    return stringify(value, { Shared: markShared });
  } catch (cause) {
    const { message, path = '' } = cause as Error & { path?: string };
    const resource = state.resources[Number(/\.resources\[(\d+)\]/.exec(path)?.[1])];
    const reason = resource
      ? `resource ${resource.name} is not plain data, so it needs its own "save" and "load" (${message})`
      : `${message}, at ${path}`;
    throw new Error(`The run can't be saved: ${reason}`, { cause });
  }
}
