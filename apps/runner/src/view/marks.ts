/** How far ahead anything is seen, in metres. */
export const SIGHT = 150;
/** How far ahead the haze begins. */
export const CLEAR = 42;

/** Each multiple of `spacing` that is in sight of a camera, as its number and its y. */
export function* marksInSight(
  cameraY: number,
  spacing: number,
  sight = SIGHT,
): Generator<[number, number]> {
  for (let i = Math.ceil(-cameraY / spacing); i * spacing < sight - cameraY; i++)
    yield [i, -i * spacing];
}
