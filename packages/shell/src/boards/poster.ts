import { type BoardClient, BoardError, createBoardClient } from '@playhead/net';
import * as v from 'valibot';
import type { Shell } from '../api/shell';
import type { Store } from '../api/store';
import type { Race } from '../ghosts/race';
import { Outbox, type Posting } from './outbox';
import { type BoardsWords, boardsWords, explain } from './words';

const MOST_REMEMBERED = 1000;

const ownSchema = v.object({
  id: v.string(),
  name: v.string(),
  score: v.number(),
  options: v.record(v.string(), v.number()),
  players: v.optional(v.number()),
  rules: v.number(),
  /** The day whose board it is on, if any. */
  date: v.optional(v.string()),
});

/** An entry that was posted from this device. */
export type OwnEntry = v.InferOutput<typeof ownSchema>;

/** The pages that show what the server has said, and so are drawn again when it says more. */
const LIVE_PAGES =
  '[data-page=ending], [data-page=standing], [data-page=boards], [data-page=own-runs]';

function tokenOf(shell: Shell): string {
  const store = shell.store({ name: 'playhead.boardToken', schema: v.string(), initial: '' });
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  store.update((token) => token || fresh);
  return store.read();
}

/** The player's side of the boards: their name, their entries, and their runs on the way. */
export class Poster {
  /** It has no token, which is made only when something is first posted. */
  readonly client: BoardClient;
  readonly name: Store<string>;
  /** The name of the last run of several players, which must not replace the player's own. */
  readonly teamName: Store<string>;
  readonly own: Store<OwnEntry[]>;
  readonly outbox: Outbox;
  /** How many entries have been posted or removed, so that a page can tell that its list is stale. */
  changes = 0;
  /** Opens again the pages that were up when a replay was chosen from them. */
  reopen: (() => void) | undefined;
  /** The posting whose page is up. The others' results come as notes. */
  watched: Posting | undefined;

  constructor(
    readonly shell: Shell,
    readonly race: Race,
    private readonly server: string,
  ) {
    this.client = createBoardClient(shell.game, { server });
    this.name = shell.store({ name: 'playhead.playerName', schema: v.string(), initial: '' });
    this.teamName = shell.store({ name: 'playhead.teamName', schema: v.string(), initial: '' });
    this.own = shell.store({
      name: 'playhead.boardEntries',
      schema: v.array(ownSchema),
      initial: [],
    });
    const post: BoardClient['post'] = (run) => this.signedClient().post(run);
    this.outbox = new Outbox(shell.game.id, { post }, shell.signal, (each) => this.hear(each));
  }

  get words(): BoardsWords {
    return boardsWords(this.shell);
  }

  redraw(): void {
    if (this.shell.element.querySelector(LIVE_PAGES)) this.shell.refresh();
  }

  /** An entry that the operator has removed already is just forgotten. */
  async remove(id: string): Promise<void> {
    try {
      await this.signedClient().remove(id);
    } catch (error) {
      if (!(error instanceof BoardError && error.code === 'unknown')) throw error;
    }
    this.own.update((entries) => entries.filter((entry) => entry.id !== id));
    this.changes++;
  }

  private signedClient(): BoardClient {
    return createBoardClient(this.shell.game, { server: this.server, token: tokenOf(this.shell) });
  }

  private hear(posting: Posting): void {
    const { shell, words } = this;
    const { run, posted, error } = posting;
    if (shell.signal.aborted) return;
    if (posted) {
      const { id, score, daily } = posted;
      const { name, options, players } = run;
      const { rules } = shell.game;
      const entry = { id, name, score, options, players, rules, date: daily?.date };
      this.own.update((entries) =>
        [entry, ...entries.filter((other) => other.id !== id)].slice(0, MOST_REMEMBERED),
      );
      this.changes++;
    }
    const isSeen = posting === this.watched && shell.element.querySelector('[data-page=standing]');
    if (!isSeen && posted) {
      shell.note(
        words('boards.posted', { score: posted.score, rank: (posted.daily ?? posted).rank }),
      );
    } else if (!isSeen && !error?.canRetry) {
      shell.note(`${words('boards.notPosted')}. ${explain(error, words)}`);
    }
    this.redraw();
  }
}
