import * as v from 'valibot';
import { quote } from './place';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`its JSON is broken: ${(cause as Error).message}`, { cause });
  }
}

/** Checks a value, or throws naming the first field that is wrong. Messages say what was expected. */
export function check<S extends v.GenericSchema>(schema: S, value: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const name = v.getDotPath(issue) ?? 'its value';
  if (issue.input === undefined) throw new Error(`${name} is missing`);
  throw new Error(`${name} must be ${issue.message}, not ${quote(issue.input)}`);
}
