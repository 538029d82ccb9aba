import { type MapReading, mapReading } from '@playhead/core';
import * as v from 'valibot';
import { ID_BITS } from '../cells/flips';
import { readDocument } from '../document/documents';
import { fields, type Raw, raw, text, whole } from '../document/fields';
import type { Properties } from '../document/properties';
import { TilesetLink, type TilesetList } from '../tileset/tileset-list';
import { readShape, SHAPE_FIELDS } from './shape';

const { check, readingAt, resolvePath } = mapReading;

/** An object's fields with its template's filled in, and the properties that it inherits. */
export interface Filled {
  readonly source: Raw;
  readonly inherited?: Properties;
}

/** The fields by which an object points outside itself. */
export const Links = fields({
  gid: v.optional(whole(0, 0xffffffff), 0),
  template: v.optional(text),
});

const Template = fields({ object: raw, tileset: v.optional(TilesetLink) });

/** The object templates of one map, each read once. */
export class Templates {
  private readonly known = new Map<string, Filled>();

  constructor(
    private readonly tilesets: TilesetList,
    private readonly mapPath: string,
  ) {}

  *fill(object: Raw): MapReading<Filled> {
    const link = check(Links, object).template;
    if (!link) return { source: object };
    const path = resolvePath(this.mapPath, link);
    const template =
      this.known.get(path) ?? (yield* readingAt(`template ${path}`, this.read(path)));
    this.known.set(path, template);
    const base: Record<string, unknown> = { ...template.source, properties: undefined };
    if (SHAPE_FIELDS.some((field) => object[field])) {
      for (const field of SHAPE_FIELDS) base[field] = undefined;
    }
    if (object.type || object.class) Object.assign(base, { type: '', class: '' });
    return { source: { ...base, ...object }, inherited: template.inherited };
  }

  private *read(path: string): MapReading<Filled> {
    const { object, tileset: link } = check(Template, yield* readDocument(path, 'template'));
    const inherited = readShape(object).properties;
    const { gid } = check(Links, object);
    if (gid === 0) return { source: object, inherited };
    if (!link?.source || (gid & ID_BITS) < link.firstgid)
      throw new Error('its tile is in no tileset');
    // A template numbers its tileset's tiles in its own way.
    const { firstId } = yield* this.tilesets.inFile(resolvePath(path, link.source));
    return { source: { ...object, gid: gid - link.firstgid + firstId }, inherited };
  }
}
