import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Version ranges by package name. */
export type Dependencies = Record<string, string>;

/** The fields that are read from Playhead's own `package.json` files. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly dependencies: Dependencies;
  readonly devDependencies: Dependencies;
  readonly peerDependencies: Dependencies;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

export function asJson(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

export function dependenciesWhere(
  all: Dependencies,
  test: (name: string) => boolean,
): Dependencies {
  return Object.fromEntries(Object.entries(all).filter(([name]) => test(name)));
}
