import { MAX_TEXT } from './limits';
import { normalise } from './paths';
import { type MapReading, placed, quote, readingAt } from './place';

type Reader<T> = (path: string) => MapReading<T>;

function contentOf(text: unknown, lengthSoFar: number): string {
  if (typeof text !== 'string') throw new Error(`it was read as ${quote(text)}, not as text`);
  if (lengthSoFar + text.length > MAX_TEXT) {
    throw new Error('the map is past the limit of 64 MB of text');
  }
  // Trimming also drops a byte order mark.
  const content = text.trimStart();
  if (content === '') throw new Error('the file is empty');
  // A server may answer for a missing file with a page.
  if (/^<(!doctype )?html/i.test(content)) {
    throw new Error('it is missing: a web page came instead');
  }
  return content;
}

/** Runs a reader, which is handed only text that has content and is within the limit. */
function* guarded<T>(path: string, reader: Reader<T>): MapReading<T> {
  const reading = readingAt(path, reader(path));
  let length = 0;
  let step = reading.next();
  while (!step.done) {
    let content: string;
    try {
      const text = yield step.value;
      content = contentOf(text, length);
      length += text.length;
    } catch (cause) {
      // Thrown inside the reader, so that it can say which file it wanted, and why.
      step = reading.throw(cause);
      continue;
    }
    step = reading.next(content);
  }
  return step.value;
}

/** Runs a reader on files that are fetched as it asks for them. */
export async function load<T>(
  path: string,
  readText: (path: string) => Promise<string> | string,
  reader: Reader<T>,
): Promise<T> {
  const reading = guarded(path, reader);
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

/** Gives a function that runs a reader, at its first call, on files that are already at hand. */
export function define<T>(
  path: string,
  files: Readonly<Record<string, string>>,
  reader: Reader<T>,
): () => T {
  const texts = new Map(Object.entries(files).map(([name, text]) => [normalise(name), text]));
  let map: T | undefined;

  function read(): T {
    const reading = guarded(path, reader);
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
