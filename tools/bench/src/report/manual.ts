import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { repository } from '../../../e2e/harness/serve.js';
import { devDependencies } from '../../package.json';
import type { Lab } from '../measure/lab';
import type { Results } from '../targets/parts';
import { chart } from './chart';
import { timingTable, verdictTable } from './tables';

const PAGE = join(repository, 'docs/benchmarks.md');
const CHART = join(repository, 'docs/performance.svg');
const CHART_LINK = '![Time of one tick, by workload and engine](performance.svg)';
const RESULTS = /(?<=<!-- results -->\n).*(?=<!-- end of results -->)/s;

/** The browser, the machine and the peers, in one sentence. */
export async function describeSetting(lab: Lab): Promise<string> {
  const browser = await lab.browser();
  const page = await browser.newPage();
  const driver = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl');
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    return String(names && gl?.getParameter(names.UNMASKED_RENDERER_WEBGL));
  });
  await page.close();
  const graphics = /swiftshader|llvmpipe|null/i.test(driver)
    ? 'No GPU was measured: WebGL ran in software.'
    : `WebGL ran on ${driver}.`;
  const { phaser, excalibur, planck, '@dimforge/rapier2d-compat': rapier } = devDependencies;
  const machine = `${cpus().length} cores (${cpus()[0].model})`;
  return `Chromium ${browser.version()} on ${machine}, with Phaser ${phaser}, Excalibur ${excalibur}, planck ${planck} and Rapier ${rapier}. ${graphics}`;
}

/** Puts a full run's tables into the manual, and draws its chart. */
export function writeManual({ timings, verdicts }: Results, setting: string): void {
  const results = [CHART_LINK, setting, timingTable(timings), verdictTable(verdicts)].join('\n\n');
  const page = readFileSync(PAGE, 'utf8');
  if (!RESULTS.test(page)) throw new Error(`${PAGE} has lost the comments round its results`);
  writeFileSync(
    PAGE,
    page.replace(RESULTS, () => `\n${results}\n\n`),
  );
  writeFileSync(CHART, chart(timings));
}
