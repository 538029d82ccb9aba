import { mapReading } from '@playhead/core';
import * as v from 'valibot';
import { fields, flag, isRaw, listOf, number, type Raw, raw, text } from './fields';
import { checkDepth } from './limits';

const { at, check, quote } = mapReading;

/** Colours and files are text as Tiled wrote it, an object is its id, and a class is a record. */
type PropertyValue = string | number | boolean | readonly PropertyValue[] | Properties;

/** Custom properties, by name. */
export interface Properties {
  readonly [name: string]: PropertyValue;
}

const Property = fields({
  name: v.optional(text, ''),
  type: v.optional(text),
  value: v.optional(v.unknown()),
  members: v.optional(listOf(raw)),
});

/** JSON gives a class's members without their types, since its values carry them. */
function untyped(value: unknown, depth: number): PropertyValue {
  checkDepth(depth, 'properties');
  if (Array.isArray(value)) return check(listOf(raw), value).map((item) => typed(item, depth + 1));
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (!isRaw(value)) return check(text, value ?? '');
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, untyped(member, depth + 1)]),
  );
}

function typed(property: Raw, depth: number): PropertyValue {
  const { type, value, members } = check(Property, property);
  if (type === 'int' || type === 'float' || type === 'object') return check(number, value || 0);
  if (type === 'bool') return check(flag, value || false);
  return members ? readProperties(members, depth + 1) : untyped(value, depth);
}

export function readProperties(list: readonly Raw[], depth = 1): Properties {
  return Object.fromEntries(
    list.map((property) =>
      at(`property ${quote(property.name)}`, () => [
        check(fields({ name: text }), property).name,
        typed(property, depth),
      ]),
    ),
  );
}

/** Lays properties over inherited ones. Tiled saves only the members of a class that differ. */
export function inherit(base: Properties = {}, own: Properties = {}): Properties {
  const merged = Object.entries(own).map(([name, value]) => {
    const under = base[name];
    const areClasses = isRaw(value) && isRaw(under);
    return [name, areClasses ? inherit(under as Properties, value as Properties) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
