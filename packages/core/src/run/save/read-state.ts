import { unflatten } from 'devalue';
import * as v from 'valibot';
import type { Column } from '../../kernel/component/column';
import { type Entity, MAX_CAPACITY } from '../../kernel/entity/entity';
import { sharedAs } from '../../kernel/state/plain-data';
import { defineResource, type UnloadedResource } from '../../kernel/state/resource';
import type { ResourceValue } from '../../kernel/state/resources';
import { count, everyItem, status } from '../files/schema';
import type { Status } from '../sim/game';
import type { RunState } from '../sim/run-state';
import type { SavedResource, SavedState } from './format';

/** Reads what `encode` wrote, once `JSON.parse` has. */
export function decode(json: unknown): unknown {
  return unflatten(json as unknown[], { Shared: ([data, digest]) => sharedAs(data, digest) });
}

const anyObject = v.custom<object>((value) => typeof value === 'object' && value !== null);
const ids = everyItem<Entity>((id) => Number.isInteger(id) && (id as number) > 0, MAX_CAPACITY);
const input = v.record(v.string(), everyItem<number>(Number.isFinite, 2));
const column = v.custom<Column>(
  (value) =>
    (Array.isArray(value) || value instanceof Float64Array || value instanceof Int32Array) &&
    value.length <= MAX_CAPACITY + 1,
);

/** Checked and not rebuilt, which would move `phase` and `score` in front of the game's own fields. */
const result = v.custom<Status>((value) => v.is(status, value));

const fields: v.GenericSchema<SavedState> = v.object({
  tick: count,
  clock: v.object({ stoppedTicks: count, isStopped: v.boolean(), willStop: v.boolean() }),
  input,
  previousInput: input,
  result: v.undefinedable(result),
  ids: v.object({
    stages: v.instance(Uint8Array),
    generations: v.instance(Uint32Array),
    prefabNames: everyItem<string>((name) => typeof name === 'string', MAX_CAPACITY + 1),
    free: ids,
    gone: ids,
    pools: v.map(v.string(), ids),
  }),
  components: v.array(
    v.object({
      name: v.string(),
      members: v.instance(Int32Array),
      layout: v.string(),
      hashed: v.array(v.string()),
      columns: v.record(v.string(), column),
    }),
  ),
  resources: v.array(
    v.object({
      name: v.string(),
      value: anyObject,
      initial: v.optional(anyObject),
      digest: v.optional(v.string()),
    }),
  ),
});

export const savedState = v.pipe(fields, v.check(fitsTogether));

function fitsTogether({ ids, components }: SavedState): boolean {
  const { length } = ids.stages;
  return (
    length > 0 &&
    ids.generations.length === length &&
    ids.prefabNames.length === length &&
    [ids.free, ids.gone, ...ids.pools.values()].flat().every((id) => id < length) &&
    components.every(
      ({ hashed, columns }) =>
        hashed.every((name) => Object.hasOwn(columns, name)) &&
        Object.values(columns).every((values) => values.length <= length),
    )
  );
}

/** The game's own definition takes over from the one made here when the game first asks for it. */
function readResource({ name, value, initial, digest = '' }: SavedResource): ResourceValue {
  if (initial) return { resource: defineResource(name, initial), value };
  const resource: UnloadedResource = {
    name,
    savedDigest: digest,
    create: () => value,
    copy: (saved) => saved,
    hash: (_, hasher) => hasher.text(digest),
  };
  return { resource, value };
}

export function toRunState(saved: SavedState, tuning: object): RunState {
  const { tick, clock, input, previousInput, result, ids } = saved;
  const tables = new Map(
    saved.components.map(({ name, members, ...data }) => [name, { members, data }]),
  );
  const resources = saved.resources.map(readResource);
  return {
    world: { tick, clock, input, previousInput, population: { ids, tables }, resources },
    tuning,
    result,
  };
}
