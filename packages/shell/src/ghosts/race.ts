import { type ReadonlySim, type Replay, readReplay, resolveStart } from '@playhead/core';
import * as v from 'valibot';
import type { Outcome } from '../api/runs';
import type { Shell } from '../api/shell';
import type { Store } from '../api/store';
import { courseOf, versionOf } from './course';
import { Ghost } from './ghost';
import { bestOf, type KeptRun, type KeptRuns, keptRunsSchema, withRun } from './kept-runs';

/** In milliseconds of a frame. A ghost that joins a continued run catches up unseen. */
const CATCH_UP_BUDGET = 4;

/** Decides which ghost a run meets, if any, and keeps it in step. */
export class Race {
  ghost: Ghost | undefined;
  /** Whose replay the player has chosen to race. It comes back with each run on its course. */
  rival: { readonly replay: Replay; readonly name: string | undefined } | undefined;
  /** Whether the player's own best on a course comes unasked. */
  readonly showsOwn: Store<boolean>;
  private readonly kept: Store<KeptRuns>;
  /** The run that the ghost belongs to. */
  private sim: ReadonlySim | undefined;
  /** The course of a run of the player's own that they have asked to race. */
  private asked: string | undefined;

  constructor(private readonly shell: Shell) {
    this.kept = shell.store({ name: 'playhead.ghosts', schema: keptRunsSchema, initial: [] });
    this.showsOwn = shell.store({
      name: 'playhead.showsGhost',
      schema: v.boolean(),
      initial: true,
    });
  }

  get best(): KeptRun | undefined {
    return bestOf(this.kept.read(), this.version);
  }

  /** The ghost of the run on screen. A replay, and the run behind the title, have none. */
  get current(): Ghost | undefined {
    return this.shell.sim === this.sim ? this.ghost : undefined;
  }

  private get version(): string {
    const { game, options } = this.shell;
    return versionOf(resolveStart(game, { data: options.data }));
  }

  against(replay: Replay, name: string | undefined): void {
    this.rival = { replay, name };
    this.playOn(replay);
  }

  againstOwn({ course, replay }: KeptRun): void {
    try {
      const read = readReplay(this.shell.game, replay);
      this.rival = undefined;
      this.asked = course;
      this.playOn(read);
    } catch (error) {
      this.forget(course);
      this.shell.note(error as Error);
    }
  }

  playOn({ start: { seed, options, data } }: Replay): void {
    this.shell.play({ seed, options: options as Record<string, number>, data });
  }

  /** Gives the run on screen its ghost, if it has just begun. */
  meet(): void {
    const { sim, start, game } = this.shell;
    if (sim === this.sim) return;
    this.sim = sim;
    this.ghost = undefined;
    const course = courseOf(start);
    if (this.rival && courseOf(this.rival.replay.start) !== course) this.rival = undefined;
    const isWanted = !this.rival && (course === this.asked || this.showsOwn.read());
    const own = isWanted && this.kept.read().find((run) => run.course === course);
    const replay = own ? readReplay(game, own.replay) : this.rival?.replay;
    this.ghost = replay && new Ghost(game, replay);
  }

  /** Moves the ghost to the run's tick, and shows it once it is there. */
  keepUp(): void {
    const { shell, current } = this;
    const deadline = performance.now() + CATCH_UP_BUDGET;
    const isThere = current?.follow(shell.sim.tick, () => performance.now() > deadline);
    shell.ghost = isThere ? current?.sim.world : undefined;
  }

  /** Lets go of a ghost that can't go on. One of the player's own is not offered again. */
  drop(): void {
    if (this.ghost && !this.rival) this.forget(courseOf(this.ghost.replay.start));
    this.ghost = this.rival = undefined;
  }

  keep({ isFair, replay, status: { score } }: Outcome): void {
    const { game, start } = this.shell;
    if (!isFair || start.players > 1 || replay === undefined) return;
    if (readReplay(game, replay).start.from) return;
    const run = { course: courseOf(start), version: versionOf(start), score, replay };
    if (run.version === this.version) this.kept.update((runs) => withRun(runs, run));
  }

  private forget(course: string): void {
    this.kept.update((runs) => runs.filter((run) => run.course !== course));
  }
}
