import { mapReading } from '@playhead/core';
import type { LdtkProject } from './project';
import { readProject } from './read-project';

/**
 * Reads a project saved by LDtk 1.x. `readText` is also asked for its separate level files, by their
 * paths resolved against the project's. A failure names the file, the place and the cause.
 */
export function loadLdtkProject(
  path: string,
  readText: (path: string) => Promise<string> | string,
): Promise<LdtkProject> {
  return mapReading.load(path, readText, readProject);
}

/**
 * A project whose files are already at hand, as text by path. The function that comes back reads it
 * at its first call: so a fault surfaces while the game runs, and is shown, instead of at import.
 */
export function defineLdtkProject(
  path: string,
  files: Readonly<Record<string, string>>,
): () => LdtkProject {
  return mapReading.define(path, files, readProject);
}
