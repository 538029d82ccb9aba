import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../../e2e/harness/serve.js';
import { progress } from '../report/text';
import type { Lab } from './lab';
import { median } from './race';

const PLAYS = 3;

/** The names of the games' folders. */
export function listGames(): string[] {
  const apps = join(repository, 'apps');
  return readdirSync(apps).filter((id) => existsSync(join(apps, id, 'about.json')));
}

/** The milliseconds of a tick in a game's recorded run, played headless. */
export async function timeRecordedRun(lab: Lab, id: string): Promise<number> {
  progress(`games: ${id}`);
  const replay = readFileSync(join(repository, 'apps', id, 'test/recorded.replay.json'), 'utf8');
  const page = await lab.open();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  // A play lasts long enough to be interrupted by other programs, so the wall clock won't do.
  async function threadTime(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
  }
  const times: number[] = [];
  for (let i = 0; i < PLAYS; i++) {
    const start = await threadTime();
    const ticks = await page.evaluate((given) => window.bench.playRecordedRun(...given), [
      id,
      replay,
    ] as const);
    times.push(((await threadTime()) - start) / ticks);
  }
  await page.close();
  return median(times);
}
