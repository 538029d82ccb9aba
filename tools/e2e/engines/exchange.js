import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { sourceAliases } from '../../config/sources.js';
import { repository } from '../harness/serve.js';

export const FIXTURE = 'tools/e2e/fixtures/engines';

export async function importForNode() {
  const outDir = mkdtempSync(join(tmpdir(), 'playhead-'));
  try {
    await build({
      configFile: false,
      root: join(repository, FIXTURE),
      logLevel: 'error',
      resolve: { alias: sourceAliases },
      ssr: { noExternal: true },
      build: {
        ssr: 'node.ts',
        outDir,
        rolldownOptions: { output: { entryFileNames: 'node.mjs' } },
      },
    });
    return await import(pathToFileURL(join(outDir, 'node.mjs')).href);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

/**
 * Plays every game in Node, and gives a function for each place to compare with that. A new run
 * lasts `runSeconds` at most, and a loaded save is played on for `savedSeconds` at most.
 * Each function gives `{ game, engine, checks }` for each run, and a check's `hash` must be its `recorded`.
 */
export async function prepareRuns({ runSeconds, savedSeconds }) {
  const node = await importForNode();
  const runs = node.makeRuns(runSeconds).map((run) => ({ run, ...node.playAndSave(run) }));
  const marked = (way, checks) =>
    checks.map((check) => ({ ...check, what: `${way}: ${check.what}` }));

  function inNode() {
    return runs.map(({ run, saves, ending }) => ({
      game: run.game,
      engine: run.engine,
      checks: [ending, ...node.playOn(run, saves, savedSeconds)],
    }));
  }

  /** `evaluate` gives the value of an expression on the fixture's page. */
  async function inBrowser(evaluate) {
    const call = (name, ...values) => evaluate(`window.${name}(...${JSON.stringify(values)})`);
    const results = [];
    for (const { run, saves } of runs) {
      const played = await call('playAndSave', run);
      const checks = [
        played.ending,
        ...marked('from Node', await call('playOn', run, saves, savedSeconds)),
        ...marked('back in Node', node.playOn(run, played.saves, savedSeconds)),
      ];
      results.push({ game: run.game, engine: run.engine, checks });
    }
    return results;
  }

  return { inNode, inBrowser };
}

/** What went wrong in one run's checks, in words. */
export function differences({ game, engine, checks }) {
  return checks
    .filter(({ hash, recorded }) => hash !== recorded)
    .map(
      ({ what, hash, recorded }) => `${game}, engine ${engine}, ${what}: ${hash}, not ${recorded}`,
    );
}
