import type { MapReading } from '@playhead/core';
import { mapReading } from '@playhead/core';
import { peek } from './values';

const { parseJson, quote, readingAt, resolvePath } = mapReading;

function* readJson(path: string): MapReading<object> {
  const text = yield path;
  if (text.startsWith('{')) return parseJson(text) as object;
  throw new Error(`it is not LDtk's JSON, in UTF-8: it starts ${quote(text)}`);
}

/** The project's own file. Its version is looked at first, since other versions differ throughout. */
export function* readProjectFile(path: string): MapReading<object> {
  const file = yield* readJson(path);
  const version = peek(file, 'jsonVersion');
  const major = typeof version === 'string' ? /^(\d+)\./.exec(version)?.[1] : undefined;
  if (major === '1') return file;
  if ('layerInstances' in file) {
    throw new Error('it is one level, not a project: load the .ldtk file that it belongs to');
  }
  if (major === undefined) {
    throw new Error(`it is not an LDtk project: its jsonVersion is ${quote(version ?? 'missing')}`);
  }
  const cure = major === '0' ? 'open it in LDtk 1.0 or later and save it again' : 'update Playhead';
  throw new Error(`its version is ${quote(version)}, and only LDtk 1.x is read: ${cure}`);
}

function* readLevelFile(path: string, entry: unknown): MapReading<object> {
  const file = yield* readJson(path);
  if (peek(file, 'iid') === peek(entry, 'iid')) return file;
  throw new Error("its iid is not the level's: save the project again in LDtk");
}

/** A level's JSON: the project's entry for it, or the separate file that the entry names. */
export function* findLevel(entry: unknown, projectPath: string): MapReading<unknown> {
  const relative = peek(entry, 'externalRelPath');
  if (typeof relative !== 'string' || peek(entry, 'layerInstances')) return entry;
  const path = resolvePath(projectPath, relative);
  return yield* readingAt(path, readLevelFile(path, entry));
}
