import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const RAW_LDTK = /\.ldtkl?\?raw$/i;

/** What only the editor reads, or what `playhead/ldtk` works out for itself. `d` is a tile's origin. */
const UNREAD = new Set([
  'autoRuleGroups',
  'cachedPixelData',
  'd',
  'realEditorValues',
  '__grid',
  '__smartColor',
  '__worldX',
  '__worldY',
]);

function trimmed(text: string): string {
  try {
    // Trimming also drops a byte order mark.
    const project = JSON.parse(text.trimStart());
    return JSON.stringify(project, (key, value) => (UNREAD.has(key) ? undefined : value));
  } catch {
    // The reader explains a damaged file better, so it gets the text as it is.
    return text;
  }
}

/** Leaves what `playhead/ldtk` doesn't read out of each LDtk file that a build imports with `?raw`. */
export function trimLdtk(): Plugin {
  return {
    name: 'playhead:trim-ldtk',
    apply: 'build',
    enforce: 'pre',
    async load(id): Promise<string | undefined> {
      if (!RAW_LDTK.test(id)) return undefined;
      const path = id.slice(0, -'?raw'.length);
      this.addWatchFile(path);
      return `export default ${JSON.stringify(trimmed(await readFile(path, 'utf8')))};`;
    },
  };
}
