declare module 'virtual:examples' {
  /** Runs an example, by its id. */
  export const examples: ReadonlyMap<string, () => Promise<unknown>>;
}
