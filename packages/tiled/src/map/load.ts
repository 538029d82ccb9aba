import { normalise } from '../document/paths';
import { placed, readingAt } from '../document/place';
import { readMap } from './read-map';
import type { TiledMap } from './tiled-map';

/**
 * Reads a TMX or TMJ map. `readText` is also asked for its tilesets and templates, by their paths
 * resolved against the map's. A failure names the file and the cause.
 */
export async function loadTiledMap(
  path: string,
  readText: (path: string) => Promise<string> | string,
): Promise<TiledMap> {
  const reading = readingAt(path, readMap(path));
  let step = reading.next();
  while (!step.done) {
    const wanted = step.value;
    step = await (async () => readText(wanted))().then(
      (text) => reading.next(text),
      (cause) => reading.throw(placed("it can't be read", cause)),
    );
  }
  return step.value;
}

/**
 * A map whose files are already at hand, as text by path. The function that comes back reads it at
 * its first call: so a fault surfaces while the game runs, and is shown, instead of at import.
 */
export function defineTiledMap(
  path: string,
  files: Readonly<Record<string, string>>,
): () => TiledMap {
  const texts = new Map(Object.entries(files).map(([name, text]) => [normalise(name), text]));
  let map: TiledMap | undefined;

  function read(): TiledMap {
    const reading = readingAt(path, readMap(path));
    let step = reading.next();
    while (!step.done) {
      const text = texts.get(normalise(step.value));
      step =
        text === undefined
          ? reading.throw(
              new Error(`it is missing from the files given: ${[...texts.keys()].join(', ')}`),
            )
          : reading.next(text);
    }
    return step.value;
  }

  return () => {
    map ??= read();
    return map;
  };
}
