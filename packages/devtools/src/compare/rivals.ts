import { createSim, type Game, readReplay } from '@playhead/core';
import { createTimeline, type Moment, momentsOf, readTrace } from '@playhead/timeline';
import type { InspectedBranch, InspectedRun } from '../host/host';

type ComparedRun = Pick<InspectedRun, 'tape' | 'playhead'>;

/** Something that the run on screen can be compared with. */
export interface Rival {
  readonly name: string;
  /** The two are known to agree before this tick. */
  readonly from: number;
  moments(): Iterable<Moment>;
}

/** Plays a run unseen. */
export function momentsOfRun({ tape, playhead }: ComparedRun, from: number): Iterable<Moment> {
  const scout = playhead.fork();
  return momentsOf(
    {
      sim: scout.sim,
      start: tape.start,
      end: tape.end,
      seek: (tick) => scout.seek(tick),
      step: () => scout.step(),
    },
    from,
  );
}

export function branchName({ number }: Pick<InspectedBranch, 'number'>): string {
  return number === 0 ? 'Original' : `Branch ${number}`;
}

/** Runs of one family are the same until either was edited, or ended. */
export function branchRival(run: ComparedRun, other: InspectedBranch): Rival {
  const tapes = [run.tape, other.run.tape];
  const from = tapes
    .flatMap(({ edits, end }) => [...edits, end])
    .reduce((earliest, tick) => Math.min(earliest, tick));
  return { name: branchName(other), from, moments: () => momentsOfRun(other.run, from) };
}

/** A game that isn't deterministic differs from itself. */
export function secondPlay(run: ComparedRun): Rival {
  const from = run.tape.start;
  return { name: 'Second play', from, moments: () => momentsOfRun(run, from) };
}

/** A replay's trace, which is what another machine or build saw, or else the replay as it plays here. */
export function replayRival(game: Game, name: string, text: string): Rival {
  const replay = readReplay(game, text);
  const trace = readTrace(text);
  const play = (): Iterable<Moment> =>
    momentsOf(createTimeline(createSim(game, replay.start), { replay }));
  return { name, from: 0, moments: () => trace ?? play() };
}
