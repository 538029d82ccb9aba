import { type MapReading, mapReading } from '@playhead/core';
import { isRaw, type Raw } from './fields';
import { fromXml } from './from-xml';

const { parseJson, quote } = mapReading;

function parse(text: string): unknown {
  if (text.startsWith('<')) return fromXml(text);
  if (text.startsWith('{')) return parseJson(text);
  throw new Error(`it is neither Tiled's XML nor its JSON, in UTF-8: it starts ${quote(text)}`);
}

/** Reads one of a map's files, in either format. */
export function* readDocument(path: string, kind: 'map' | 'tileset' | 'template'): MapReading<Raw> {
  const document = parse(yield path);
  const type = isRaw(document) ? (document.type ?? kind) : undefined;
  if (type !== kind) throw new Error(`it is ${quote(type)}, not a Tiled ${kind}`);
  return document as Raw;
}
