/** Functions to call in order. One added or removed during a call counts from the next. */
export class Listeners<T> {
  private entries: readonly { readonly listener: (value: T) => void }[] = [];

  add(listener: (value: T) => void, goesFirst = false): () => void {
    const entry = { listener };
    this.entries = goesFirst ? [entry, ...this.entries] : [...this.entries, entry];
    return () => {
      this.entries = this.entries.filter((other) => other !== entry);
    };
  }

  call(value: T): void {
    for (const { listener } of this.entries) listener(value);
  }
}
