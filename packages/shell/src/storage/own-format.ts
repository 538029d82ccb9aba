import * as v from 'valibot';
import type { StoreOptions } from '../api/store';
import type { Format } from './stored-value';

/** The format of a game's own store. Its name can't be that of one of the shell's, or of a spare key. */
export function ownFormat<T>({ name, schema, initial }: StoreOptions<T>): Format<T> {
  function check(data: unknown): T {
    const result = schema['~standard'].validate(data) as { value: T; issues?: unknown };
    if (result.issues || !('value' in result)) throw new Error(`"${name}" fails its schema`);
    return result.value;
  }
  return {
    name: `own.${encodeURIComponent(name)}`,
    version: 1,
    schema: v.pipe(v.unknown(), v.transform(check)),
    empty: initial,
  };
}
