import { writeFileSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import type { OptionValues } from '@playhead/core';
import type { FuzzTrace, Watchdog } from '@playhead/testing';
import { loadGame } from '../game/load-game';
import { EXIT, type ExitCode } from '../program/exit';
import type { Installation } from '../program/installation';
import { whereThrown } from '../terminal/output';
import { CHANNEL, type Job, type Message } from './messages';

function send(message: Message): void {
  writeFileSync(CHANNEL, `${JSON.stringify(message)}\n`);
}

/** A script's timeout stops whatever the script calls, even a loop that never yields. */
function watchdogFor(seconds: number): Watchdog {
  const script = new Script('work()');
  const context = createContext();
  return (work) => {
    context.work = work;
    script.runInContext(context, { timeout: seconds * 1000 });
  };
}

/** Fuzzes a game in this process, and tells the parent how it goes. */
export async function runJob(job: Job, installation: Installation): Promise<ExitCode> {
  const { seeds, level, players, ticks, extremeTuning, tracedSeed, replayTick } = job;
  const { game, createBot, engine } = await loadGame(job.game, installation);
  const options: OptionValues = level === undefined ? {} : { level };
  // A bad level is refused before other processes are started to do the same.
  engine.resolveStart(game, { options, players });
  send({ type: 'loaded', gameId: game.id });

  function onTrace({ replay, ...trace }: FuzzTrace): void {
    if (replayTick === undefined) send({ type: 'traced', trace });
    if (trace.tick !== replayTick) return;
    send({ type: 'replay', replay: replay() });
    process.exit(EXIT.ok);
  }

  let isLastSeed = tracedSeed !== undefined;
  engine.fuzz(game, {
    seeds,
    firstSeed: tracedSeed ?? job.firstSeed,
    seedStep: job.seedStep,
    ticks,
    options,
    players,
    createBot,
    extremeTuning,
    saves: job.saves,
    watchdog: watchdogFor(job.timeout),
    onTrace: tracedSeed === undefined ? undefined : onTrace,
    onShrinking: (seed, signature) => send({ type: 'shrinking', seed, signature }),
    onFinding({ error, ...finding }): void {
      send({ type: 'found', bug: { ...finding, stack: whereThrown(error) } });
      // Every later seed that met the same loop would wait for the watchdog again.
      isLastSeed ||= finding.kind === 'hang';
    },
    onProgress(_seed, _seeds, counts): void {
      send({ type: 'played', counts });
      if (isLastSeed) process.exit(EXIT.ok);
    },
  });
  return process.exit(EXIT.ok);
}
