/** Characters, in a map and the files that it refers to together. */
export const MAX_TEXT = 64 * 1024 * 1024;
/** In all tile layers together: one layer of 4096 by 4096. */
export const MAX_CELLS = 16_777_216;
const MAX_DEPTH = 64;

export function checkDepth(depth: number, what: string): void {
  if (depth > MAX_DEPTH) throw new Error(`${what} are nested past the limit of ${MAX_DEPTH} deep`);
}
