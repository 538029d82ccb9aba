import { clamp, type Status, TICKS_PER_SECOND } from '@playhead/core';
import type { Presentation } from '../api/presentation';
import type { Outcome } from '../api/runs';
import { scoreReading } from '../players/score';
import { replayOf } from '../replays/replay-file';
import { MOST_STARS, withWin } from '../storage/progress';
import type { SavedData } from '../storage/saved-data';
import { bestOf, scoresOf, withScore } from '../storage/scores';
import type { Run } from './run';

/** The longest celebration that is played out for a player who leaves in the middle of it. */
const MOST_TICKS_PLAYED_OUT = 30 * TICKS_PER_SECOND;

/** Keeps what the player's runs earn: high scores, and the levels won. */
export class Records {
  constructor(
    private readonly options: Presentation,
    private readonly saved: SavedData,
  ) {}

  /** Sums up a run that has ended, and keeps its score and progress if one player played it fairly. */
  finish(run: Run): Outcome {
    const { levels, ending: endingOf } = this.options;
    const { world } = run.sim;
    const status = run.sim.status();
    const level = this.levelOf(run);
    const isWon = status.phase === 'won';
    const stars =
      isWon && world.players === 1 && levels?.stars
        ? clamp(Math.round(levels.stars(status)) || 0, 0, MOST_STARS)
        : undefined;
    const isKept = this.keepScore(run, status);
    if (this.earnsRecords(run, status) && isWon && level !== undefined) {
      this.saved.progress.update((won) => withWin(won, level, stars ?? 0));
    }
    const table = scoresOf(this.saved.scores.read(), level);
    const others = table.filter((entry) => entry.run !== run.id);
    const place = isKept ? table.findIndex((entry) => entry.run === run.id) : -1;
    const ending = endingOf?.(status, world) ?? {};
    const breakdown = ending.breakdown ?? run.breakdown.lines;
    return {
      runId: run.id,
      status,
      replay: replayOf(run.source ?? run.sim),
      isFair: this.isFair(run, status),
      isNewBest: isKept && status.score > Math.max(0, bestOf(others) ?? 0),
      rank: place < 0 ? undefined : place + 1,
      stars,
      scores: world.players > 1 ? this.scoresIn(run, status) : undefined,
      ending: { ...ending, breakdown },
    };
  }

  /** Plays a run whose result is certain to its end. Any other keeps the score that it has reached. */
  interrupt(run: Run): void {
    const { sim } = run;
    const last = sim.tick + MOST_TICKS_PLAYED_OUT;
    run.playOut(
      () => sim.tick < last && this.options.isDecided?.(sim.status(), sim.world) === true,
    );
    const status = sim.status();
    if (!run.hasEnded && status.score > 0) this.keepScore(run, status);
  }

  private scoresIn({ sim: { world } }: Run, status: Status): number[] {
    const read = scoreReading(this.options);
    return Array.from({ length: world.players }, (_, player) => read(player, status, world));
  }

  private keepScore(run: Run, status: Status): boolean {
    const { boards } = run.sim.game;
    const needsWin = boards !== false && boards?.needsWin;
    if ((needsWin && status.phase !== 'won') || !this.earnsRecords(run, status)) return false;
    const entry = { score: status.score, level: this.levelOf(run), at: Date.now(), run: run.id };
    this.saved.scores.update((scores) => withScore(scores, entry));
    return true;
  }

  /** The high scores and the levels won are those of a player who is alone. */
  private earnsRecords(run: Run, status: Status): boolean {
    return run.sim.world.players === 1 && this.isFair(run, status);
  }

  private isFair({ isFair, sim }: Run, status: Status): boolean {
    const { setsRecord } = this.options;
    if (!(sim.game.setsRecord?.(status, sim.world) ?? true)) return false;
    return isFair && Number.isFinite(status.score) && (setsRecord?.(status, sim.world) ?? true);
  }

  private levelOf({ sim }: Run): number | undefined {
    return this.options.levels && sim.options.level;
  }
}
