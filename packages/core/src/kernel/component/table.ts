import type { BitSet } from '../entity/bit-set';
import type { Entity } from '../entity/entity';
import type { EntityIds } from '../entity/entity-ids';
import { Hasher } from '../state/hasher';
import { describe } from '../state/plain-data';
import { finish, type HashSteps } from '../state/steps';
import { hasReached, type Version } from '../version/version';
import { type Column, convertColumn, createColumn, fillColumn, frozen, hashColumn } from './column';
import { ColumnCopier } from './column-copier';
import type { AnyComponent, FilledComponent } from './component';
import { canHold, type Field, type FieldValue, wrongValue } from './field';

/** A table's values, by name. It holds no definition, so it fits any build of the game. */
export interface TableData {
  /** Describes the fields. Two builds that agree on it store the component in the same way. */
  readonly layout: string;
  /** The names of the fields that exist in the run's version, sorted. */
  readonly hashed: readonly string[];
  readonly columns: Readonly<Record<string, Column>>;
}

interface StoredField {
  readonly name: string;
  readonly field: Field;
  readonly column: Column;
  readonly copier: ColumnCopier;
  /** False for a field that was added after the run's version. */
  readonly exists: boolean;
}

/** One component's data in one world. */
export class Table {
  /** Absent while the table is known only from a snapshot, and no code has asked for it. */
  component: AnyComponent | undefined;
  /** What `world.store` gives out. */
  columns: Record<string, Column> = {};
  /**
   * Values from a build with other fields. They stand for the table in hashes and snapshots until the
   * rules first get to write to it, so that a view's reading it sooner changes nothing.
   */
  carried: TableData | undefined;
  /** Whether it has ever been given values from a build with other fields. */
  wasConverted = false;
  /** No entity has ever had the component, so a snapshot can leave the table out. */
  isBlank = true;
  /** Its key among a world's hashes. Making that anew would cost more than a small table's hash. */
  readonly label: string;
  #fields: StoredField[] = [];
  #fieldsByName = new Map<string, StoredField>();
  #layout = '';
  #hashed: string[] = [];
  readonly #ids: EntityIds;

  constructor(
    readonly name: string,
    ids: EntityIds,
    /** Stands for it in bitECS, which reads meaning into an object's keys and so gets an empty one. */
    readonly token: object,
    /** The ids that have this component, dead ones included. */
    readonly members: BitSet,
  ) {
    this.label = `component ${name}`;
    this.#ids = ids;
  }

  /** Gives the table its definition, once. Values that a snapshot brought are kept by field name. */
  define(component: AnyComponent, run: Required<Version>): void {
    this.component = component;
    this.#fields = Object.keys(component.schema)
      .sort()
      .map((name) => {
        const field = component.schema[name];
        const exists = hasReached(run, field.since ?? {});
        const column = createColumn(field, this.#ids.capacity);
        return { name, field, exists, column, copier: new ColumnCopier(column) };
      });
    this.#fieldsByName = new Map(this.#fields.map((stored) => [stored.name, stored]));
    this.columns = Object.fromEntries(this.#fields.map(({ name, column }) => [name, column]));
    const existing = this.#fields.filter(({ exists }) => exists);
    this.#hashed = existing.map(({ name }) => name);
    this.#layout = JSON.stringify(existing.map(({ name, field }) => [name, layoutOf(field)]));
    if (this.carried) this.restore(this.carried, 0);
  }

  writeDefaults(entity: Entity): void {
    this.isBlank = false;
    this.carried = undefined;
    for (const { column, field } of this.#fields) {
      // What isn't a number lives in an ordinary array, which turns slow if it has gaps.
      while (column.length < entity) (column as FieldValue[]).push(field.initial);
      column[entity] = field.initial;
    }
  }

  write(entity: Entity, values: FilledComponent['values']): void {
    this.carried = undefined;
    for (const name in values) {
      const stored = this.#fieldsByName.get(name);
      if (!stored) throw new Error(`${this.name} has no field ${describe(name)}`);
      const { field, column, exists } = stored;
      const value = values[name];
      if (value === undefined) continue;
      // Spawning is mostly the writing of numbers, so those go by the shortest way.
      if (typeof value === 'number' && typeof field.initial === 'number') {
        if (exists) column[entity] = value;
      } else if (!canHold(field, value)) {
        throw wrongValue(`${this.name}.${name}`, field, value);
      } else if (exists) {
        column[entity] = frozen(value);
      }
    }
  }

  read(entity: Entity): Record<string, FieldValue> {
    const columns = this.component ? this.columns : (this.carried?.columns ?? {});
    const values: Record<string, FieldValue> = {};
    for (const name in this.component?.schema ?? columns) values[name] = columns[name][entity];
    return values;
  }

  digest(entities: Int32Array): string {
    const { carried } = this;
    return finish(
      hashSteps(carried?.hashed ?? this.#hashed, carried?.columns ?? this.columns, entities),
    );
  }

  /** The steps to the digest that it has now. They must be taken before the next call. */
  digestLater(entities: Int32Array): HashSteps {
    const { hashed, columns } = this.#copy('lend');
    return hashSteps(hashed, columns, entities.slice());
  }

  snapshot(): TableData {
    return this.#copy('copy');
  }

  #copy(way: 'copy' | 'lend'): TableData {
    if (this.carried) return this.carried;
    const columns: Record<string, Column> = {};
    for (const { name, copier } of this.#fields)
      columns[name] = copier[way](this.#ids.highestId + 1);
    return { layout: this.#layout, hashed: this.#hashed, columns };
  }

  /**
   * Copies by field name; a field that `saved` lacks gets its default. With nothing saved, the table
   * turns blank again. Ids that are out of use, up to `usedUpTo`, are cleared.
   */
  restore(saved: TableData | undefined, usedUpTo: number): void {
    if (!saved && this.isBlank) return;
    const isSameLayout = saved?.layout === this.#layout && this.component !== undefined;
    this.isBlank = !saved;
    this.carried = isSameLayout ? undefined : saved;
    this.wasConverted ||= this.carried !== undefined && this.component !== undefined;
    const length = saved ? this.#ids.highestId + 1 : 0;
    for (const { name, field, column, copier } of this.#fields) {
      const source = saved?.columns[name];
      const values = isSameLayout && source ? source : convertColumn(source, field, length);
      fillColumn(column, values, length, usedUpTo);
      if (values === source) copier.keep(source);
    }
  }
}

/** A step for each column. */
function* hashSteps(
  hashed: TableData['hashed'],
  columns: TableData['columns'],
  entities: Int32Array,
): HashSteps {
  const hasher = new Hasher();
  yield;
  for (let i = 0; i < entities.length; i++) hasher.word(entities[i]);
  for (const name of hashed) {
    yield;
    hashColumn(columns[name], entities, hasher);
  }
  return hasher.digest();
}

function layoutOf({ kind, initial, choices, item }: Field): unknown {
  return [kind, initial, choices, item && layoutOf(item)];
}
