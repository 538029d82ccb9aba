import { measureChecks } from '../measure/board-checks';
import { timeBoards } from '../measure/board-size';
import { listGames, timeRecordedRun } from '../measure/games';
import type { Lab } from '../measure/lab';
import { measureGarbage, measureHeap } from '../measure/memory';
import { race, sample, type Timing } from '../measure/race';
import { countRooms } from '../measure/rooms';
import { usualSecond } from '../measure/seconds';
import {
  bundleCore,
  GAME_BUDGET,
  MINIMAL_BUDGET,
  MINIMAL_IMPORTS,
  offlineSize,
  TITLE_BUDGET,
  titleSize,
} from '../measure/size';
import type { Case } from '../page/trials';
import { count, figure, progress } from '../report/text';
import { judge, type Verdict } from './verdict';

/** What a part of the run, or all of it, found. */
export interface Results {
  readonly timings: readonly Timing[];
  readonly verdicts: readonly Verdict[];
}

/** Runs at the sizes of its targets, or at `n` alone. */
type Part = (lab: Lab, n: number | undefined) => Promise<Results>;

const PEERS = ['phaser', 'excalibur'];
const ENGINES = ['playhead', 'limit', ...PEERS];
const USUAL = 10_000;
const HUGE = 100_000;
const MILLION = 1_000_000;

function casesOf(workload: string, n: number, engines = ENGINES): Case[] {
  return engines.map((engine) => ({ workload, engine, n }));
}

function againstLimit([own, limit]: readonly Timing[], most: number, applies: boolean): Verdict {
  const measure = `${own.workload} ${count(own.n)}: time over the limit's`;
  return judge(measure, own.ms / limit.ms, ['at most', most, '×'], applies);
}

function againstPeers(
  [own, , ...peers]: readonly Timing[],
  least: number,
  applies: boolean,
): Verdict {
  const measure = `${own.workload} ${count(own.n)}: speed over the faster peer's`;
  const fastest = Math.min(...peers.map(({ ms }) => ms));
  return judge(measure, fastest / own.ms, ['at least', least, '×'], applies);
}

function againstSwarm(own: Timing, swarm: Timing, most: number, applies: boolean): Verdict {
  const measure = `${own.workload} ${count(own.n)}: time over a swarm tick's`;
  return judge(measure, own.ms / swarm.ms, ['at most', most, '×'], applies);
}

export function joined(all: readonly Results[]): Results {
  return {
    timings: all.flatMap(({ timings }) => timings),
    verdicts: all.flatMap(({ verdicts }) => verdicts),
  };
}

/** The parts of a run, by the names that `--only` takes. */
export const parts: Readonly<Record<string, Part>> = {
  async swarm(lab, only): Promise<Results> {
    const all: Results[] = [];
    for (const n of only ? [only] : [USUAL, HUGE]) {
      const timings = await race(lab, casesOf('swarm', n), 3);
      const applies = n === USUAL || n === HUGE;
      const verdicts = [againstLimit(timings, 1.35, applies), againstPeers(timings, 30, applies)];
      all.push({ timings, verdicts });
    }
    return joined(all);
  },

  async mixed(lab, only): Promise<Results> {
    const sizes = only ? [only] : [USUAL, HUGE];
    const cases = [
      ...sizes.flatMap((n) => casesOf('mixed', n, ['playhead'])),
      ...sizes.flatMap((n) => casesOf('swarm', n, ['playhead'])),
      ...sizes.flatMap((n) => casesOf('swarm', n, ['limit'])),
      ...casesOf('mixed', sizes[0], PEERS),
    ];
    const timings = await race(lab, cases, 3, ({ workload, n }) => workload + n);
    const verdicts = sizes.map((n, i) =>
      againstSwarm(timings[i], timings[sizes.length + i], 4, n === USUAL || n === HUGE),
    );
    if (!only) {
      const growth = timings[1].ms / timings[0].ms;
      const ofLimit = timings[5].ms / timings[4].ms;
      const measure = `mixed: cost of ten times the entities (${figure(growth)}×), over that of swarm's limit`;
      verdicts.push(judge(measure, growth / ofLimit, ['at most', 1, '×']));
    }
    return { timings: timings.filter(({ workload }) => workload === 'mixed'), verdicts };
  },

  async churn(lab, n = USUAL): Promise<Results> {
    const timings = await race(lab, casesOf('churn', n), 90);
    const applies = n === USUAL;
    return {
      timings,
      verdicts: [againstLimit(timings, 3, applies), againstPeers(timings, 8, applies)],
    };
  },

  async horde(lab, n = 5000): Promise<Results> {
    const timings = await race(lab, casesOf('horde', n, ['playhead', 'limit', 'phaser']), 60);
    const applies = n === 5000;
    return {
      timings,
      verdicts: [againstLimit(timings, 2, applies), againstPeers(timings, 10, applies)],
    };
  },

  async rooms(): Promise<Results> {
    const [own, relay] = [await countRooms('playhead'), await countRooms('relay')];
    const measure = `rooms of four in one process (${own}), over a bare relay's (${relay})`;
    return { timings: [], verdicts: [judge(measure, own / relay, ['at least', 0.8, '×'])] };
  },

  async boards(_lab, n = MILLION): Promise<Results> {
    const sizes = [Math.ceil(n / 10), n];
    const verdicts: Verdict[] = [];
    for (const database of ['SQLite', 'PostgreSQL'] as const) {
      const [small, large] = await timeBoards(database, sizes);
      for (const asked of ['top', 'rank'] as const) {
        const measure = `a board's ${asked} in ${database}: ${count(n)} entries (${figure(large[asked])} ms) over ${count(sizes[0])}`;
        const growth = large[asked] / small[asked];
        verdicts.push(judge(measure, growth, ['at most', 3, '×'], n === MILLION));
      }
    }
    return { timings: [], verdicts };
  },

  async checks(): Promise<Results> {
    const { server, bare } = await measureChecks();
    const measure = `runs checked in a second (${figure(server)}), over bare verifyReplay's (${figure(bare)})`;
    return { timings: [], verdicts: [judge(measure, server / bare, ['at least', 0.7, '×'])] };
  },

  async sprites(lab, n = USUAL): Promise<Results> {
    const timings = await race(lab, casesOf('sprites', n), 5);
    return { timings, verdicts: [againstLimit(timings, 1.15, n === USUAL)] };
  },

  async pile(lab, n = 300): Promise<Results> {
    const timings = await race(lab, casesOf('pile', n, [...ENGINES, 'planck', 'rapier']), 90);
    const overPlanck = timings[0].ms / timings[ENGINES.length].ms;
    const verdicts = [
      againstLimit(timings, 1.2, n === 300),
      judge(`pile ${count(n)}: time over planck's`, overPlanck, ['at most', 1, '×'], n === 300),
    ];
    return { timings, verdicts };
  },

  async mounted(lab, n = USUAL): Promise<Results> {
    const samples = await sample(lab, casesOf('mounted', n, ['playhead', 'bare']), 3);
    const [mounted, bare] = samples.map(usualSecond);
    const over = (name: string, ms: number, most: number): Verdict =>
      judge(
        `mounted ${count(n)}: ${name}, over a bare tick`,
        ms / bare.mean,
        ['at most', most, '×'],
        n === USUAL,
      );
    return {
      timings: [],
      verdicts: [over('mean tick', mounted.mean, 1.15), over("a second's worst", mounted.worst, 2)],
    };
  },

  async rollback(lab, n = 120): Promise<Results> {
    const verdicts: Verdict[] = [];
    for (const name of [...listGames(), 'pile']) {
      const [own, bare] = await race(lab, casesOf(`rollback ${name}`, n, ['playhead', 'bare']), 1);
      const [title, most] = name === 'pile' ? [`pile ${count(n)}`, 1.1] : [name, 1.5];
      const measure = `${title}: a rollback (${figure(own.ms)} ms), over its eight ticks`;
      verdicts.push(
        judge(measure, own.ms / bare.ms, ['at most', most, '×'], name !== 'pile' || n === 120),
      );
    }
    return { timings: [], verdicts };
  },

  async snapshot(lab, n = USUAL): Promise<Results> {
    const cases = ['swarm', 'snapshot', 'restore'].flatMap((name) =>
      casesOf(name, n, ['playhead']),
    );
    const [swarm, ...timings] = await race(lab, cases, 1);
    return { timings, verdicts: timings.map((own) => againstSwarm(own, swarm, 1.5, n === USUAL)) };
  },

  async garbage(lab, n = USUAL): Promise<Results> {
    const kilobytes = (await measureGarbage(lab, n)) / 1000;
    const measure = `swarm ${count(n)}: garbage in a steady tick`;
    return { timings: [], verdicts: [judge(measure, kilobytes, ['under', 2, ' kB'], n === USUAL)] };
  },

  async games(lab): Promise<Results> {
    const verdicts: Verdict[] = [];
    for (const id of listGames()) {
      const speed = 1000 / 60 / (await timeRecordedRun(lab, id));
      const least = id === 'slingshot' ? 15 : 50;
      verdicts.push(judge(`${id}: recorded run over real time`, speed, ['at least', least, '×']));
    }
    return { timings: [], verdicts };
  },

  async heap(lab): Promise<Results> {
    const { early, late } = await measureHeap(lab);
    const measure = `heap after an hour, against five minutes (${figure(early / 1e6)} MB)`;
    const change = 100 * Math.abs(late / early - 1);
    return { timings: [], verdicts: [judge(measure, change, ['at most', 10, '%'])] };
  },

  async size(): Promise<Results> {
    const within = (name: string, bytes: number, budget: number): Verdict =>
      judge(`${name}, gzipped`, bytes / 1000, ['at most', budget / 1000, ' kB']);
    progress('size: core');
    const { gzipped } = await bundleCore(MINIMAL_IMPORTS);
    const verdicts = [within('core in a minimal game', gzipped, MINIMAL_BUDGET)];
    for (const id of listGames()) {
      progress(`size: ${id}`);
      verdicts.push(within(`${id} before its title`, await titleSize(id), TITLE_BUDGET));
      verdicts.push(within(`${id} as one file`, await offlineSize(id), GAME_BUDGET));
    }
    return { timings: [], verdicts };
  },
};
