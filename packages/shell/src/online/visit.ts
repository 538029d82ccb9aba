import type { Actions, Bot, Input, Status } from '@playhead/core';
import { joinMatch, type Match, type MatchListener, type MatchOptions } from '@playhead/net';
import * as v from 'valibot';
import type { RunSource } from '../api/runs';
import type { Shell } from '../api/shell';
import type { Store } from '../api/store';
import { keepSeat } from './address';
import { type OnlineWords, wordsOf } from './words';

/** In seconds. */
const COUNT_IN = 3;

/** What `online` takes. */
export interface OnlineOptions<A extends Actions = Actions, S extends Status = Status> {
  /** The address of `playhead serve`. */
  readonly server: MatchOptions['server'];
  /** Makes a bot to play for whoever is away. It runs on every client, so it must be deterministic. */
  readonly createBot?: (player: number) => Bot<A, S>;
}

function sourceOf(match: Match): RunSource {
  const { sim } = match;
  const isCurrent = (): boolean => match.sim === sim;
  return {
    sim,
    get alpha(): number {
      return match.alpha;
    },
    get secondsToStart(): number {
      return match.secondsToStart;
    },
    get hasEnded(): boolean {
      return isCurrent() && match.phase === 'over';
    },
    advance(input: () => Input, listener: MatchListener): void {
      if (!isCurrent()) return;
      match.listener = listener;
      match.advance(input);
    },
    replay: () => match.replay(),
  };
}

/** A player's time online: the match that they are in, if any, and what they have chosen. */
export class Visit {
  match: Match | undefined;
  readonly name: Store<string>;
  /** The sim of the match that was last given to the shell. */
  private shown: Match['sim'] | undefined;
  /** Counts attempts to join, so that one that was called off can be told. */
  private attempt = 0;

  constructor(
    readonly shell: Shell,
    private readonly options: OnlineOptions,
  ) {
    this.name = shell.store({ name: 'playhead.playerName', initial: '', schema: v.string() });
  }

  get words(): OnlineWords {
    return wordsOf(this.shell);
  }

  get isOnScreen(): boolean {
    return this.shown?.world === this.shell.sim.world;
  }

  /** Gives false if the player has left in the meantime. */
  async join(choice: Partial<MatchOptions>): Promise<boolean> {
    const attempt = ++this.attempt;
    const { server, createBot } = this.options;
    const own = { name: this.name.read(), ready: choice.quick === true, countInSeconds: COUNT_IN };
    const match = await joinMatch(this.shell.game, { server, createBot, ...own, ...choice });
    if (attempt === this.attempt) this.match = match;
    else await match.leave();
    return attempt === this.attempt;
  }

  leave(): void {
    this.attempt++;
    void this.match?.leave();
    this.match = this.shown = undefined;
    this.shell.roster = [];
    keepSeat(undefined);
  }

  /** Call it on each frame. It keeps the match moving, and puts each of its runs on screen. */
  update(): void {
    const { match, shell } = this;
    if (!match) return;
    keepSeat(match);
    this.nameThePlayers(match);
    if (!this.isOnScreen || this.shown !== match.sim) {
      match.listener = {};
      match.advance();
    }
    // A run that goes on in a new room is shown at once, while the others are awaited.
    const isDue = match.phase !== 'lobby' || this.shown !== undefined;
    if (isDue && this.shown !== match.sim) {
      this.shown = match.sim;
      shell.play({ source: sourceOf(match) });
    } else if (
      !this.isOnScreen &&
      (this.shown ? shell.screen !== 'replay' : shell.screen !== 'title')
    ) {
      this.leave();
    }
  }

  /** One who has left keeps their name until the next run. */
  private nameThePlayers({ seats, player, sim }: Match): void {
    const { shell } = this;
    const roster = seats.map(({ name, isTaken }, each) => ({
      name: isTaken || sim !== this.shown ? name || undefined : shell.roster[each]?.name,
      isLocal: each === player,
    }));
    if (JSON.stringify(roster) !== JSON.stringify(shell.roster)) shell.roster = roster;
  }
}
