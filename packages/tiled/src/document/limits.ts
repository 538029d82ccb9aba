const MAX_DEPTH = 64;

export function checkDepth(depth: number, what: string): void {
  if (depth > MAX_DEPTH) throw new Error(`${what} are nested past the limit of ${MAX_DEPTH} deep`);
}
