/** Characters, in a map and the files that it refers to together. */
export const MAX_TEXT = 64 * 1024 * 1024;
/** In all tile layers together: one layer of 4096 by 4096. */
const MAX_CELLS = 16_777_216;

export function checkCellCount(count: number): void {
  if (count > MAX_CELLS) throw new Error(`${count} cells are past the limit of ${MAX_CELLS}`);
}
