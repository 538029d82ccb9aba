import type { Difference, Moment } from '@playhead/timeline';
import type { LoadedGame } from '../game/load-game';
import { print } from '../terminal/output';

const MOST_PRINTED = 10;

/** A replay as one build of the game plays it, over all its ticks by default. */
export function played(
  { game, engine }: LoadedGame,
  text: string,
  from?: number,
  to?: number,
): Iterable<Moment> {
  const replay = engine.readReplay(game, text);
  const timeline = engine.createTimeline(engine.createSim(game, replay.start), { replay });
  return engine.momentsOf(timeline, from, to);
}

export function differenceOf(
  { engine }: LoadedGame,
  one: Iterable<Moment>,
  other: Iterable<Moment>,
): Difference | undefined {
  const search = engine.findDifference(one, other);
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

/** `runs` names the two, and `places` says whose each value is. */
export function printDifference(
  { tick, agreedAt, fields }: Difference,
  runs: string,
  places: readonly [string, string],
): void {
  const isExact = agreedAt === tick - 1 || tick === 0;
  const since = agreedAt === undefined ? '' : `agree on tick ${agreedAt}, and `;
  print(
    isExact ? `${runs} first differ on tick ${tick}:` : `${runs} ${since}differ by tick ${tick}:`,
  );
  for (const { name, one, other } of fields.slice(0, MOST_PRINTED)) {
    const line = `  ${name} is ${one} ${places[0]}, and ${other} ${places[1]}`;
    // A trace is someone else's text, and must not steer the terminal.
    print(line.replace(/\p{Cc}/gu, '?'));
  }
  if (fields.length > MOST_PRINTED) print('  More values differ too.');
}
