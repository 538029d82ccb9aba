import type { ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { startServing } from '../../../e2e/servers/processes.js';
import { figure, progress } from '../report/text';
import { answerOf, startChild } from './child';
import { median } from './race';

const RUNS_FOR_EACH_CORE = 12;
const ROUNDS = 5;
/** A server takes no more than this many waiting runs from one address. */
const MOST_WAITING = 32;

/** Runs a second. */
export interface CheckRates {
  readonly server: number;
  readonly bare: number;
}

/** Each worker takes the next job as soon as it is free. Gives the jobs done in a second. */
async function share<Worker, Job>(
  workers: readonly Worker[],
  jobs: readonly Job[],
  work: (worker: Worker, job: Job) => Promise<unknown>,
): Promise<number> {
  const queue = jobs.values();
  const start = performance.now();
  await Promise.all(
    workers.map(async (worker) => {
      for (const job of queue) await work(worker, job);
    }),
  );
  return (1000 * jobs.length) / (performance.now() - start);
}

async function verify(player: ChildProcess, replay: string): Promise<void> {
  if (!(await answerOf(player, replay))) throw new Error('A recorded run does not hold');
}

async function post(address: string, replay: string): Promise<void> {
  const body = JSON.stringify({ name: 'Bot', replay });
  const response = await fetch(`${address}/games/asteroids/runs`, { method: 'POST', body });
  const answer = await response.text();
  if (response.status !== 201) throw new Error(`The server refused a run: ${answer}`);
}

/** Times `playhead serve` and bare `verifyReplay` by turns, each on every core, on the same new runs. */
export async function measureChecks(): Promise<CheckRates> {
  const cores = availableParallelism();
  const { address, stop } = await startServing('apps/asteroids');
  const clients = Array<string>(cores + Math.min(cores, MOST_WAITING)).fill(address);
  const players: ChildProcess[] = [];
  try {
    while (players.length < cores) {
      players.push(await startChild('boards/player'));
      await answerOf(players[players.length - 1]);
    }
    const rounds: CheckRates[] = [];
    const size = cores * RUNS_FOR_EACH_CORE;
    // Round 0 only warms both sides up.
    for (let round = 0; round <= ROUNDS; round++) {
      const seeds = Array.from({ length: size }, (_, i) => round * size + i);
      const runs: string[] = [];
      await share(players, seeds, async (player, seed) => runs.push(await answerOf(player, seed)));
      const bare = await share(players, runs, verify);
      const server = await share(clients, runs, post);
      progress(`checks: ${figure(server)} runs a second, and ${figure(bare)} bare`);
      if (round > 0) rounds.push({ server, bare });
    }
    return {
      server: median(rounds.map(({ server }) => server)),
      bare: median(rounds.map(({ bare }) => bare)),
    };
  } finally {
    for (const player of players) player.kill('SIGKILL');
    await stop();
  }
}
