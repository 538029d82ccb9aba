/** Gives a function that does the work at its first call, and remembers the result. */
export function once<T>(work: () => T): () => T {
  let result: T | undefined;
  return () => {
    result ??= work();
    return result;
  };
}
