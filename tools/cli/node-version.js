// This runs before anything is installed, and on a Node that may be years old.

import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

/** What to tell someone whose Node is outside `engines`, which lists `^` and `>=` ranges. */
export function nodeWarning(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  const ranges = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, ...least]) => ({
    isOpen: sign === '>=',
    least: least.map(Number),
  }));
  const isSupported = ranges.some(({ isOpen, least }) =>
    major === least[0] ? minor >= least[1] : isOpen && major > least[0],
  );
  if (isSupported) return undefined;
  const names = ranges.map(
    ({ isOpen, least }) =>
      `${least.join('.')} or ${isOpen ? 'anything later' : `a later ${least[0]}`}`,
  );
  return `This is Node ${version}, which Playhead's tools don't support, so they may fail.
Install one of these from https://nodejs.org: ${names.join('; ')}.`;
}
