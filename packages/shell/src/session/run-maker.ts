import { type Game, loadSim, type Replay } from '@playhead/core';
import { createTimeline } from '@playhead/timeline';
import type { RunOptions, SavedRun } from '../api/runs';
import { Breakdown } from './breakdown';
import { Run, type RunCallbacks } from './run';

/** What a run gets where its `RunOptions` are silent. */
export type RunDefaults = Pick<RunOptions, 'seed' | 'data'>;

/** Makes runs of one game: new ones, saved ones and replays. */
export class RunMaker {
  /** The tuning that the inspector has left, for new runs to start with. */
  retuned: object | undefined;

  constructor(
    private readonly game: Game,
    private readonly defaults: RunDefaults,
    readonly callbacks: RunCallbacks,
  ) {}

  start({
    level,
    seed = this.defaults.seed,
    options,
    players,
    data = this.defaults.data,
  }: RunOptions): Run {
    const start = {
      seed: seed ?? Math.floor(Math.random() * 1e9),
      options: level === undefined ? options : { ...options, level },
      players,
      data,
    };
    const defaults = this.game.tuning?.defaults;
    const retuned =
      JSON.stringify(this.retuned) === JSON.stringify(defaults) ? undefined : this.retuned;
    const run = Run.start(this.game, { ...start, tuning: retuned }, this.callbacks);
    return Object.assign(run, { retuned, isFair: !retuned });
  }

  /** The bot's run, for behind the title. */
  demo(level: number | undefined): Run {
    return Object.assign(this.start({ level }), { isDemo: true });
  }

  load({ bytes, id, isFair, breakdown }: SavedRun): Run {
    const run = new Run(createTimeline(loadSim(this.game, bytes)), this.callbacks);
    return Object.assign(run, { id, isFair, breakdown: new Breakdown(breakdown) });
  }

  replay(replay: Replay): Run {
    return Run.start(this.game, replay.start, this.callbacks, replay);
  }
}
