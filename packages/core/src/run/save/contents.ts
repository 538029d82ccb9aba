import type { FieldValue } from '../../kernel/component/field';

/** One entity of a save. */
export interface SavedEntity {
  /** The prefab that it was spawned from, or `''`. */
  readonly prefab: string;
  /** Each component's values, by name. A field that is left out gets its default. */
  components: Record<string, Record<string, FieldValue>>;
}

/** A save of earlier rules, by name, for a game's `migrate` to change in place. */
export interface SaveContents {
  /** The newest rules of the build that made the save. */
  readonly rules: number;
  options: Record<string, number>;
  /** The start data, before the schema checks it. */
  data: unknown;
  /** Every living entity, sleepers included. */
  readonly entities: readonly SavedEntity[];
  /** Each resource's value, by name. */
  resources: Record<string, Record<string, unknown>>;
}
