import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { Lab } from './measure/lab';
import { describeSetting, writeManual } from './report/manual';
import { timingTable, verdictTable } from './report/tables';
import { figure, labelOf, progress } from './report/text';
import { joined, parts, type Results } from './targets/parts';

const MOST_ENTITIES = 1_000_000;

function entityCount(text: string): number {
  const n = Number(text);
  if (!Number.isInteger(n) || n < 10 || n > MOST_ENTITIES) {
    throw new InvalidArgumentError(`It must be a whole number from 10 to ${MOST_ENTITIES}.`);
  }
  return n;
}

/** Checked before the run, so that minutes of results are not lost to a slip in the path. */
function writablePath(text: string): string {
  const path = resolve(text);
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch {
    throw new InvalidArgumentError(`The folder ${dirname(path)} is missing or can't be written.`);
  }
  return path;
}

const { only, n, out, docs } = program
  .name('npm run bench --')
  .description('Measures Playhead beside Phaser, Excalibur and hand-written loops.')
  .addOption(new Option('--only <part>', 'run one part').choices(Object.keys(parts)))
  .option('--n <count>', 'the number of entities', entityCount)
  .option('--out <file>', 'write the timings as JSON', writablePath)
  .addOption(new Option('--docs', "rewrite the manual's tables and chart").conflicts(['only', 'n']))
  .parse()
  .opts<{ only?: string; n?: number; out?: string; docs?: boolean }>();

const lab = new Lab();
try {
  const all: Results[] = [];
  for (const name of only ? [only] : Object.keys(parts)) {
    try {
      const found = await parts[name](lab, n);
      for (const timing of found.timings) progress(`${labelOf(timing)}: ${figure(timing.ms)} ms`);
      for (const { measure, measured } of found.verdicts) progress(`${measure}: ${measured}`);
      all.push(found);
    } catch (error) {
      // The other parts are still worth having.
      console.error(`${name} failed: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  const results = joined(all);
  const { timings, verdicts } = results;
  if (timings.length > 0) console.log(`\n${timingTable(timings)}`);
  if (verdicts.length > 0) console.log(`\n${verdictTable(verdicts)}`);
  if (out && timings.length + verdicts.length > 0) {
    writeFileSync(out, `${JSON.stringify(timings, null, 2)}\n`);
  }
  if (timings.length > 0) {
    const setting = await describeSetting(lab);
    console.log(`\n${setting}`);
    if (docs && !process.exitCode) writeManual(results, setting);
  }
} finally {
  await lab.close();
}
