/** A jump scores as many points as its obstacle blocks lanes. */
export function scoreLabel(points: number): string | undefined {
  return ['One-lane jumps', 'Two-lane jumps', 'Three-lane jumps'][points - 1];
}
