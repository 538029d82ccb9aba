import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** TypeScript 7 in the workspace. An install from git has only the root's 6, which must serve too. */
const TSC = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
const PROJECT = '.turbo/declarations.json';
const OUT = '.turbo/declarations';

/**
 * Declares each file that the entries lead to, and returns the folder that then mirrors `rootDir`.
 * tsup joins such files far faster than it compiles their sources. What is tagged as internal is left out.
 */
export function declare(rootDir, entries, overrides) {
  const project = {
    extends: '../tsconfig.json',
    compilerOptions: {
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: resolve(rootDir),
      outDir: resolve(OUT),
      ...overrides,
    },
    include: [`../${rootDir}/${entries}`],
  };
  mkdirSync('.turbo', { recursive: true });
  writeFileSync(PROJECT, JSON.stringify(project));
  execFileSync(process.execPath, [TSC, '-p', PROJECT], { stdio: 'inherit' });
  return OUT;
}
