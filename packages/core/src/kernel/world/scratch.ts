/** A world's working memory, by the function that made it. */
export class Scratch {
  /** Counts reads of state that a restore replaces. */
  stateReads = 0;
  readonly #values = new Map<unknown, unknown>();
  /** Those that read such state as they were made, and so may hold a part of it. */
  #derived: unknown[] = [];

  get<W, T>(create: (world: W) => T, world: W): T {
    if (!this.#values.has(create)) {
      const before = this.stateReads;
      this.#values.set(create, create(world));
      if (this.stateReads !== before) this.#derived.push(create);
    }
    return this.#values.get(create) as T;
  }

  dropDerived(): void {
    for (const create of this.#derived) this.#values.delete(create);
    this.#derived = [];
  }

  dropAll(): void {
    this.#values.clear();
    this.#derived = [];
  }
}
