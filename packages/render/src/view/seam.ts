/**
 * How far away, along one axis, a second copy belongs of something that extends `reach` each way
 * from `centre`; 0 if it keeps clear of the joined edges.
 */
export function seamShift(centre: number, reach: number, start: number, length: number): number {
  if (2 * (centre - start) < length) return centre - reach < start ? length : 0;
  return centre + reach > start + length ? -length : 0;
}
