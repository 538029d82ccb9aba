import type { Difference, Moment, Timeline } from '@playhead/timeline';
import type { LoadedGame } from '../game/load-game';
import { print } from '../terminal/output';

const MOST_PRINTED = 10;

function timelineOf({ game, engine }: LoadedGame, text: string): Timeline {
  const replay = engine.readReplay(game, text);
  return engine.createTimeline(engine.createSim(game, replay.start), { replay });
}

/** A replay as one build of the game plays it, over all its ticks by default. */
export function played(
  loaded: LoadedGame,
  text: string,
  from?: number,
  to?: number,
): Iterable<Moment> {
  return loaded.engine.momentsOf(timelineOf(loaded, text), from, to);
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
  printFields(fields, places);
}

/** The final status is the one thing that every replay records by name. */
export function printEndings(loaded: LoadedGame, text: string): void {
  const timeline = timelineOf(loaded, text);
  timeline.seek(timeline.end);
  const here = new Map(Object.entries(timeline.sim.status()));
  const fields = Object.entries(loaded.engine.readReplay(loaded.game, text).status)
    .map(([key, value]) => ({
      name: `status.${key}`,
      one: JSON.stringify(here.get(key)) ?? 'none',
      other: JSON.stringify(value),
    }))
    .filter(({ one, other }) => one !== other);
  print(fields.length > 0 ? 'It ends differently:' : 'It still ends with the recorded status');
  printFields(fields, ['here', 'as recorded']);
}

function printFields(fields: Difference['fields'], places: readonly [string, string]): void {
  for (const { name, one, other } of fields.slice(0, MOST_PRINTED)) {
    const line = `  ${name} is ${one} ${places[0]}, and ${other} ${places[1]}`;
    // A replay is someone else's text, and must not steer the terminal.
    print(line.replace(/\p{Cc}/gu, '?'));
  }
  if (fields.length > MOST_PRINTED) print('  More values differ too.');
}
