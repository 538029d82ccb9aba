import type { Page } from '@playwright/test';
import { figure, progress } from '../report/text';
import type { Lab } from './lab';

const STEADY_TICKS = 1000;
const RESTARTS = 50;
const QUIET_MILLISECONDS = 2000;
const TICKS_PER_MINUTE = 60 * 60;

interface Allocations {
  readonly selfSize: number;
  readonly children: readonly Allocations[];
}

function bytesIn({ selfSize, children }: Allocations): number {
  return children.reduce((sum, child) => sum + bytesIn(child), selfSize);
}

/** The bytes that a steady tick of `swarm` allocates, by V8's allocation profiler. */
export async function measureGarbage(lab: Lab, n: number): Promise<number> {
  progress('garbage: sampling allocations');
  const page = await lab.open();
  const chosen = { workload: 'swarm', engine: 'playhead', n };
  await page.evaluate((entry) => window.bench.start(entry, 1), chosen);
  await page.evaluate((ticks) => window.bench.run(ticks), STEADY_TICKS);
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate((ticks) => window.bench.run(ticks), STEADY_TICKS);
  const { profile } = await session.send('HeapProfiler.stopSampling');
  await page.close();
  return bytesIn(profile.head) / STEADY_TICKS;
}

/** Objects and the memory behind typed arrays, once all garbage is gone. */
async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize;
}

async function restart(page: Page): Promise<void> {
  if (await page.locator('[data-screen="playing"]').count()) await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Restart' }).dispatchEvent('click');
  await page.locator('[data-screen="playing"]').waitFor({ state: 'attached' });
}

/**
 * Music is made in real time, in timers between frames. Five real minutes would see that done; fast
 * ones don't, and a half-made song is several times the rest of the heap.
 */
async function awaitMusic(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await page.evaluate(async (quiet) => {
    const start = window.setTimeout.bind(window);
    let isBusy = true;
    Object.assign(window, {
      setTimeout(callback: () => void, delay?: number): number {
        isBusy = true;
        return start(callback, delay);
      },
    });
    while (isBusy) {
      isBusy = false;
      await new Promise((done) => start(done, quiet));
    }
  }, QUIET_MILLISECONDS);
  await restart(page);
}

/** Lets the bot play for this many ticks, starting again whenever it loses. */
async function play(page: Page, ticks: number): Promise<void> {
  for (let left = ticks; left > 0; ) {
    left -= await page.evaluate((wanted) => {
      const { playhead } = window as unknown as {
        playhead: { sim: { tick: number }; advance(ticks: number, input: 'bot'): void };
      };
      const before = playhead.sim.tick;
      playhead.advance(wanted, 'bot');
      return playhead.sim.tick - before;
    }, left);
    if (left > 0) await restart(page);
  }
}

/** The heap of Asteroids' whole page in bytes, after five minutes of play and after an hour. */
export async function measureHeap(lab: Lab): Promise<{ early: number; late: number }> {
  const page = await lab.open('apps/asteroids', '?debug&play&seed=1&renderer=canvas');
  await page.locator('[data-screen="playing"]').waitFor({ state: 'attached' });
  await awaitMusic(page);
  const ticksPerRun = (60 * TICKS_PER_MINUTE) / RESTARTS;
  let early = 0;
  for (let run = 1; run <= RESTARTS; run++) {
    await play(page, ticksPerRun);
    await restart(page);
    // Both readings follow a restart, so that neither holds more rewind history than the other.
    if (run * ticksPerRun <= 5 * TICKS_PER_MINUTE) early = await heapOf(page);
    if (run % 5 === 0) {
      progress(`heap: ${figure((await heapOf(page)) / 1e6)} MB after run ${run} of ${RESTARTS}`);
    }
  }
  const late = await heapOf(page);
  await page.close();
  return { early, late };
}
