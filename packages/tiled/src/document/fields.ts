import * as v from 'valibot';

// XML gives every value as text, so each kind of field takes JSON's form or that.

type Field<T> = v.GenericSchema<unknown, T>;

/** An element or JSON object whose fields are still unchecked. */
export type Raw = Readonly<Record<string, unknown>>;

function field<T>(expected: string, read: (value: unknown) => T | undefined): Field<T> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = read(dataset.value);
      if (value === undefined) addIssue({ message: expected });
      return value ?? NEVER;
    }),
  );
}

function toNumber(value: unknown): number {
  if (typeof value === 'string' && value.trim() !== '') return Number(value);
  return typeof value === 'number' ? value : Number.NaN;
}

export const number = field('a number', (value) =>
  Number.isFinite(toNumber(value)) ? toNumber(value) : undefined,
);

export function whole(min: number, max = 0x7fffffff): Field<number> {
  return field(`a whole number from ${min} to ${max}`, (value) => {
    const read = toNumber(value);
    return Number.isInteger(read) && read >= min && read <= max ? read : undefined;
  });
}

const TRUTHS = new Map<unknown, boolean>([
  ...[true, 'true', 1, '1'].map((yes) => [yes, true] as const),
  ...[false, 'false', 0, '0'].map((no) => [no, false] as const),
]);

export const flag = field('true or false', (value) => TRUTHS.get(value));

export const text = v.string('text');

/** Reads Tiled's `#AARRGGBB` or `#RRGGBB` as CSS's `#rrggbbaa` or `#rrggbb`. */
export const color = field('a colour', (value) => {
  const match = typeof value === 'string' && /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(value);
  return match ? `#${match[2]}${match[1] ?? ''}`.toLowerCase() : undefined;
});

export function oneOf<const T extends string>(...choices: T[]): Field<T> {
  return v.picklist(choices, `one of ${choices.join(', ')}`);
}

export function isRaw(value: unknown): value is Raw {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const raw = field('an object', (value) => (isRaw(value) ? value : undefined));

export function listOf<T>(item: Field<T>): Field<T[]> {
  return v.optional(v.array(item, 'a list, as Tiled 1.2 and later save it'), () => []);
}

export function fields<const E extends v.ObjectEntries>(entries: E): v.ObjectSchema<E, string> {
  return v.object(entries, 'an object');
}
