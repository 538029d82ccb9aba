import { type MapReading, mapReading } from '@playhead/core';
import * as v from 'valibot';
import { ID_BITS } from '../cells/flips';
import { readDocument } from '../document/documents';
import { fields, type Raw, text, whole } from '../document/fields';
import { readTileset, type Tileset } from './tileset';

const { at, check, quote, readingAt, resolvePath } = mapReading;

/** How a map or a template names a tileset. */
export const TilesetLink = fields({ firstgid: whole(1, ID_BITS), source: v.optional(text) });

/** A map's tilesets, in the order of their first ids. */
export class TilesetList {
  readonly all: Tileset[] = [];
  private readonly byPath = new Map<string, Tileset>();

  /** Adds one that the map at `path` embeds or links to. */
  *add(entry: Raw, path: string): MapReading<void> {
    const place = `tileset ${quote(entry.name ?? entry.source ?? '')}`;
    const { firstgid, source } = at(place, () => check(TilesetLink, entry));
    if (source) yield* this.load(resolvePath(path, source), firstgid);
    else this.insert(at(place, () => readTileset(entry, firstgid, path)));
  }

  /** The tileset in a file. One that only a template uses is given the next free ids. */
  *inFile(path: string): MapReading<Tileset> {
    const last = this.all.at(-1);
    const firstId = last ? Math.max(last.endId, last.firstId + 1) : 1;
    return this.byPath.get(path) ?? (yield* this.load(path, firstId));
  }

  private *load(path: string, firstId: number): MapReading<Tileset> {
    const place = `tileset ${path}`;
    const document = yield* readingAt(place, readDocument(path, 'tileset'));
    const tileset = at(place, () => readTileset(document, firstId, path));
    this.byPath.set(path, tileset);
    this.insert(tileset);
    return tileset;
  }

  private insert(tileset: Tileset): void {
    const before = this.all.findLastIndex(({ firstId }) => firstId <= tileset.firstId);
    this.all.splice(before + 1, 0, tileset);
  }
}
