import type { Page } from '@playwright/test';
import type { Case } from '../page/trials';
import { labelOf, progress } from '../report/text';
import type { Proof } from '../workloads/trial';
import type { Lab } from './lab';
import { checkProof } from './proofs';

const ROUNDS = 15;
const ROUND_MS = 80;
/** A case whose one tick takes longer than this has a turn in every third round only. */
const SLOW_TURN_MS = 500;
const WARM_UP_MS = 1200;
/** For Excalibur, whose code V8 is slow to settle on, and for drawing, whose ticks are far apart. */
const LONG_WARM_UP_MS = 4000;

/** The median milliseconds of a case's tick. */
export interface Timing extends Case {
  readonly ms: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Like {@link sample}, but gives each case's median. */
export async function race(...given: Parameters<typeof sample>): Promise<Timing[]> {
  const [, cases] = given;
  return (await sample(...given)).map((samples, i) => ({ ...cases[i], ms: median(samples) }));
}

/**
 * Proves that cases do the same work after `proofTicks` ticks, then times them turn and turn about.
 * Gives the milliseconds of each case's ticks, in order.
 */
export async function sample(
  lab: Lab,
  cases: readonly Case[],
  proofTicks: number,
  /** Cases with the same key must give the same proof. */
  workOf: (entry: Case) => string = () => '',
): Promise<number[][]> {
  const expected = new Map<string, Proof>();
  const runners: { entry: Case; page: Page; samples: number[]; isSlow?: boolean }[] = [];
  for (const entry of cases) {
    const page = await lab.open();
    const proof = await page.evaluate((given) => window.bench.start(...given), [
      entry,
      proofTicks,
    ] as const);
    const first = expected.get(workOf(entry)) ?? proof;
    expected.set(workOf(entry), first);
    checkProof(labelOf(entry), proof, first);
    const isLong = entry.engine === 'excalibur' || entry.workload === 'sprites';
    const duration = isLong ? LONG_WARM_UP_MS : WARM_UP_MS;
    const samples = await page.evaluate((ms) => window.bench.warmUp(ms), duration);
    progress(`${labelOf(entry)}: proved, and warm after ${samples} samples`);
    runners.push({ entry, page, samples: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    if (round % 5 === 0) progress(`  round ${round + 1} of ${ROUNDS}`);
    for (const runner of runners) {
      if (runner.isSlow && round % 3 !== 0) continue;
      const start = performance.now();
      runner.samples.push(...(await runner.page.evaluate((ms) => window.bench.time(ms), ROUND_MS)));
      runner.isSlow = performance.now() - start > SLOW_TURN_MS;
    }
  }
  for (const { page } of runners) await page.close();
  return runners.map(({ samples }) => samples);
}
