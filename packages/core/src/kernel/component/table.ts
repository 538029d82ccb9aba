import type { BitSet } from '../entity/bit-set';
import type { Entity } from '../entity/entity';
import type { EntityIds } from '../entity/entity-ids';
import { Hasher } from '../state/hasher';
import { describe } from '../state/plain-data';
import type { AnyComponent, FilledComponent } from './component';
import type { Field, FieldValue } from './field';

type Column = Float64Array | Int32Array | FieldValue[];
export type Columns = Record<string, Column>;

function createColumn({ kind }: Field, capacity: number): Column {
  if (kind === 'flag' || kind === 'choice') return [];
  return new (kind === 'i32' ? Int32Array : Float64Array)(capacity + 1);
}

/** One component's data in one world. */
export class Table {
  /** What `world.store` gives out. */
  columns: Columns = {};
  /** It came from a snapshot, perhaps of older code, and no system has asked for it yet. */
  isProvisional = false;
  /** No entity has ever had the component, so a snapshot can leave the table out. */
  isBlank = true;
  /** Its key among a world's hashes. Making that anew would cost more than a small table's hash. */
  readonly label: string;
  #fields: { name: string; field: Field; column: Column }[] = [];
  readonly #ids: EntityIds;

  constructor(
    public component: AnyComponent,
    ids: EntityIds,
    /** Stands for it in bitECS, which reads meaning into an object's keys and so gets an empty one. */
    readonly token: object,
    /** The ids that have this component, dead ones included. */
    readonly members: BitSet,
  ) {
    this.label = `component ${component.name}`;
    this.#ids = ids;
    this.define(component);
  }

  /** Takes a new definition's fields, keeping the data of those that it had already. */
  define(component: AnyComponent): void {
    const saved = this.snapshot(this.#ids.highestId);
    this.component = component;
    this.#fields = Object.keys(component.schema)
      .sort()
      .map((name) => {
        const field = component.schema[name];
        return { name, field, column: createColumn(field, this.#ids.capacity) };
      });
    this.columns = Object.fromEntries(this.#fields.map(({ name, column }) => [name, column]));
    if (!this.isBlank) this.restore(saved, 0);
  }

  writeDefaults(entity: Entity): void {
    this.isBlank = false;
    for (const { column, field } of this.#fields) {
      // Flags and choices live in ordinary arrays, which turn slow if they have gaps.
      while (column.length < entity) (column as FieldValue[]).push(field.initial);
      column[entity] = field.initial;
    }
  }

  write(entity: Entity, values: FilledComponent['values']): void {
    for (const name in values) {
      const column = this.columns[name];
      if (column === undefined) {
        throw new Error(`${this.component.name} has no field ${describe(name)}`);
      }
      const value = values[name];
      if (value !== undefined) column[entity] = value;
    }
  }

  read(entity: Entity): Record<string, FieldValue> {
    const values: Record<string, FieldValue> = {};
    for (const name in this.component.schema) values[name] = this.columns[name][entity];
    return values;
  }

  digest(entities: readonly Entity[]): string {
    const hasher = new Hasher();
    for (const entity of entities) hasher.word(entity);
    for (const { column } of this.#fields) {
      for (const entity of entities) {
        const value = column[entity];
        if (typeof value === 'string') hasher.text(value);
        else hasher.number(Number(value));
      }
    }
    return hasher.digest();
  }

  snapshot(highestId: number): Columns {
    const saved: Columns = {};
    for (const { name, column } of this.#fields) saved[name] = column.slice(0, highestId + 1);
    return saved;
  }

  /**
   * Copies by field name; a field that `saved` lacks gets its default. With nothing saved, the table
   * turns blank again. Ids that are out of use, up to `usedUpTo`, are cleared.
   */
  restore(saved: Columns | undefined, usedUpTo: number): void {
    if (!saved && this.isBlank) return;
    this.isBlank = !saved;
    const length = saved ? this.#ids.highestId + 1 : 0;
    for (const { name, field, column } of this.#fields) {
      const source = saved?.[name];
      if (Array.isArray(column)) {
        const fits = Array.isArray(source) && typeof source[0] === typeof field.initial;
        column.length = 0;
        for (let id = 0; id < (fits ? source.length : length); id++) {
          column.push(fits ? source[id] : field.initial);
        }
      } else {
        column.fill(0, length, usedUpTo + 1);
        if (source && !Array.isArray(source)) column.set(source);
        else column.fill(field.initial as number, 0, length);
      }
    }
  }
}
