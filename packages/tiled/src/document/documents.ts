import { isRaw, type Raw } from './fields';
import { fromXml } from './from-xml';
import { MAX_TEXT } from './limits';
import { quote, type Reading } from './place';

type Kind = 'map' | 'tileset' | 'template';

function parse(text: string): unknown {
  if (text === '') throw new Error('the file is empty');
  if (text.startsWith('<')) return fromXml(text);
  if (!text.startsWith('{')) {
    throw new Error(`it is neither Tiled's XML nor its JSON, in UTF-8: it starts ${quote(text)}`);
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`its JSON is broken: ${(cause as Error).message}`, { cause });
  }
}

/** Reads the files of one map, in either format, within the limit on their size. */
export class Documents {
  private length = 0;

  *read(path: string, kind: Kind): Reading<Raw> {
    const text = yield path;
    if (typeof text !== 'string') throw new Error(`it was read as ${quote(text)}, not as text`);
    this.length += text.length;
    if (this.length > MAX_TEXT) throw new Error('the map is past the limit of 64 MB of text');
    // Trimming also drops a byte order mark.
    const start = text.trimStart();
    // A server may answer for a missing file with a page.
    if (/^<(!doctype )?html/i.test(start))
      throw new Error('it is missing: a web page came instead');
    const document = parse(start);
    const type = isRaw(document) ? (document.type ?? kind) : undefined;
    if (type !== kind) throw new Error(`it is ${quote(type)}, not a Tiled ${kind}`);
    return document as Raw;
  }
}
