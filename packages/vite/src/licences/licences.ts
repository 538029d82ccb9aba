import type { Plugin } from 'vite';

/** The file of notices, beside the page. */
export const NOTICES_FILE = 'licences.txt';

/** Where Vite's own `build.license` lists the bundled packages. */
const LIST_FILE = 'bundled-packages.json';

/** What {@link licences} takes. */
export interface LicencesOptions {
  /** The notice for the page's own code and art. It comes first. */
  readonly own?: string;
}

interface BundledPackage {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

// The MPL, which covers bitECS, asks that whoever gets the bundle is told where the source is.
const PREFACE = `This page includes the libraries and fonts below. The source of each is in the npm
package of that name and version.`;

function noticeOf({ name, version, identifier, text }: BundledPackage): string {
  return `${name} ${version} (${identifier ?? 'no licence declared'})\n\n${text ?? ''}`;
}

/** Writes `licences.txt`: the licence of every library and font that is in the bundle. */
export function licences({ own }: LicencesOptions = {}): Plugin {
  return {
    name: 'playhead:licences',
    apply: 'build',
    config: () => ({ build: { license: { fileName: LIST_FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        const list = bundle[LIST_FILE];
        if (list?.type !== 'asset') return;
        delete bundle[LIST_FILE];
        const bundled: BundledPackage[] = JSON.parse(Buffer.from(list.source).toString());
        const parts = [...(own ? [own] : []), PREFACE, ...bundled.map(noticeOf)];
        const source = `${parts.map((part) => part.trim()).join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
        this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
      },
    },
  };
}
