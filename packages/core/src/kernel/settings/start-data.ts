import { describe, isRecord } from '../state/plain-data';
import { exceedsBytes } from '../state/utf8';

const MAX_DATA_BYTES = 1024 * 1024;

/** A game's check of its start data: any Standard Schema, as made by Valibot, Zod or ArkType. */
export interface DataSchema<T = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => unknown;
    readonly types?: { readonly output: T };
  };
}

interface Validation {
  readonly value?: unknown;
  readonly issues?: readonly {
    readonly message: string;
    readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
  }[];
}

/** A run's start data. */
export interface StartData {
  /** As it was given, which is what replays and saves keep. */
  readonly json: string | undefined;
  /** As the schema gave it back, frozen. */
  readonly value: unknown;
}

/** Refuses what `JSON.stringify` would silently turn into something else. */
function keepJson(this: Record<string, unknown>, key: string): unknown {
  const value = this[key];
  const isJson =
    ['string', 'boolean'].includes(typeof value) ||
    value === null ||
    (value === undefined && !Array.isArray(this)) ||
    Number.isFinite(value) ||
    Array.isArray(value) ||
    isRecord(value);
  if (isJson) return value;
  const what = typeof value === 'object' ? `a ${value.constructor.name}` : describe(value);
  throw new Error(`"data" must be JSON, but ${key ? describe(key) : 'it'} is ${what}`);
}

function freezeDeeply(value: unknown): unknown {
  if (!Array.isArray(value) && !isRecord(value)) return value;
  for (const item of Object.values(value)) freezeDeeply(item);
  return Object.freeze(value);
}

/** Checks the data that a run is started with. With none given, it is the schema's default, if any. */
export function resolveData(schema: DataSchema | undefined, data: unknown): StartData {
  if (!schema) {
    if (data === undefined) return { json: undefined, value: undefined };
    throw new Error('This game takes no "data": give it a schema as "data" in defineGame');
  }
  const json = data === undefined ? undefined : JSON.stringify(data, keepJson);
  if (json && exceedsBytes(json, MAX_DATA_BYTES)) {
    throw new Error('"data" is too large: the limit is 1 MB');
  }
  // The schema checks a copy read from the JSON, as it will when the run is replayed.
  const result = schema['~standard'].validate(json && JSON.parse(json)) as Validation;
  if (result instanceof Promise) throw new Error('The schema of "data" must not be asynchronous');
  if (!result.issues || json === undefined) {
    return { json, value: result.issues ? undefined : freezeDeeply(result.value) };
  }
  const [{ message, path = [] }] = result.issues;
  const keys = path.map((step) => String(typeof step === 'object' ? step.key : step));
  // A schema's message may quote the data, whose control characters a terminal would obey.
  const reason = message.slice(0, 200).replace(/\p{Cc}+/gu, ' ');
  throw new Error(`${describe(['data', ...keys].join('.'))} is not valid: ${reason}`);
}
