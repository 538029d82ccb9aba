import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { progress } from '../report/text';
import type { Counts } from '../workloads/rooms/host';
import { answerOf, startChild } from './child';

const STEP = 20;
const SECONDS = 3;
const MOST_LATE = 0.01;
/** One bad reading may be the machine's doing, so it goes on until this many come in a row. */
const MISSES = 3;

/** The most rooms of four at which a server sends 99% of its frames within a tick of their time. */
export async function countRooms(engine: 'playhead' | 'relay'): Promise<number> {
  const host = await startChild('rooms/host', [engine]);
  let crowd: ChildProcess | undefined;
  try {
    crowd = await startChild('rooms/crowd', [engine, await answerOf<string>(host)]);
    let most = 0;
    for (let rooms = STEP; rooms <= most + MISSES * STEP; rooms += STEP) {
      await answerOf(crowd, STEP);
      await sleep(1000);
      const before = await answerOf<Counts>(host, 0);
      await sleep(1000 * SECONDS);
      const after = await answerOf<Counts>(host, 0);
      const late = (after.lateFrames - before.lateFrames) / (after.frames - before.frames);
      progress(`rooms, ${engine}: ${(100 * late).toFixed(2)}% of frames late at ${rooms}`);
      if (late <= MOST_LATE) most = rooms;
    }
    return most;
  } finally {
    crowd?.kill('SIGKILL');
    host.kill('SIGKILL');
  }
}
