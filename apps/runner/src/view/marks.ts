/** How far ahead anything is seen, in metres. */
export const SIGHT = 150;

/** Each multiple of `spacing` that is in sight of a camera, as its number and its y. */
export function* marksInSight(
  cameraY: number,
  spacing: number,
  sight = SIGHT,
): Generator<[number, number]> {
  for (let i = Math.ceil(-cameraY / spacing); i * spacing < sight - cameraY; i++)
    yield [i, -i * spacing];
}

/** A number from 0 to 1 that is always the same for one place. */
export function scatter(place: number): number {
  return (Math.imul(place ^ (place >> 3), 0x9e3779b1) >>> 0) / 2 ** 32;
}
