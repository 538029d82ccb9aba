import { type ReadonlyWorld, TICKS_PER_SECOND } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { SavedRun } from '../api/runs';
import type { Shell } from '../api/shell';
import { clockTime } from '../languages/clock-time';
import { FORMAT, type Save, SaveStore } from './save-store';

/** The slots that are written without the player's asking. The player's own are `1`, `2` and so on. */
export const AUTOMATIC_SLOTS = ['auto', 'checkpoint'] as const;
export type AutomaticSlot = (typeof AUTOMATIC_SLOTS)[number];

/** No more play than this is given up without a question. Its score is kept in any case. */
const WORTH_ASKING = 120 * TICKS_PER_SECOND;

/** How a game is saved. */
export interface SavingOptions {
  /** How many slots the player can save in, up to 20. With any, Saved Games offers export and import too. */
  readonly slots?: number;
  /** Says where a save stands, such as a place's name. By default, its level and score. */
  readonly label?: (world: ReadonlyWorld) => LocalText;
  /** True on a tick that reaches a checkpoint, which is offered again after a loss. */
  readonly checkpoint?: (world: ReadonlyWorld) => boolean;
  /** Whether Continue counts to three first. True by default. */
  readonly countIn?: boolean;
}

/** Moves runs between the screen and the store. */
export class Saver {
  readonly store: SaveStore;
  private readonly said = new Set<string>();

  constructor(
    readonly shell: Shell,
    readonly options: SavingOptions,
  ) {
    this.store = new SaveStore(shell.game.id);
  }

  /** Saves in a slot that the player has chosen, and says how that went. */
  async save(slot: string): Promise<void> {
    const save = this.capture();
    if (save) await this.change(slot, save);
  }

  remove(slot: string): Promise<void> {
    return this.change(slot, undefined);
  }

  /** Saves unasked, but never over another run that is worth a question. */
  async autosave(slot: AutomaticSlot): Promise<void> {
    const { words } = this.shell;
    const save = this.capture();
    if (!save || save.run.tick === 0) return;
    const held = this.store.get(slot)?.run;
    if (held && held.id !== save.run.id && held.tick >= WORTH_ASKING)
      this.sayOnce(words('saves.inUse'));
    else if (!(await this.store.write(slot, save))) this.sayOnce(words('saves.failed'));
  }

  /** Reads what is stored, and tells the player of a save that this build can't offer. */
  async refresh(): Promise<void> {
    const { words } = this.shell;
    await this.store.refresh();
    const { fault } = this.store;
    if (fault) this.sayOnce(words(fault, { name: words('saves.title') }));
  }

  load(saved: SavedRun): void {
    this.shell.play({ saved, countIn: this.options.countIn ?? true });
  }

  /** The automatic save, if any, that holds much play which would be lost by starting `next`. */
  atRisk(next: SavedRun | undefined): Save | undefined {
    const isKeptByHand = ({ run }: Save): boolean =>
      this.store
        .list()
        .some(
          (other) =>
            other.run.id === run.id &&
            run.tick - other.run.tick < WORTH_ASKING &&
            !this.isAutomatic(other),
        );
    return this.automatic().find((save) => {
      const kept = save.run.id === next?.id ? next.tick : 0;
      return save.run.tick - kept >= WORTH_ASKING && !isKeptByHand(save);
    });
  }

  /** Empties each automatic slot that `isSpent` picks. */
  clear(isSpent: (run: SavedRun, slot: AutomaticSlot) => boolean): void {
    for (const slot of AUTOMATIC_SLOTS) {
      const save = this.store.get(slot);
      if (save && isSpent(save.run, slot)) this.store.write(slot, undefined);
    }
  }

  /** Where a save stands, and how long it has been played. */
  describe({ label, level, score, run }: Save): string {
    const { words } = this.shell;
    const place =
      level === undefined ? words('saves.summary', { score }) : words('levelNumber', { level });
    return `${words.text(label ?? place)} · ${clockTime(run.tick)}`;
  }

  /** The player's run as it stands. One that can't be saved gets a note that says why. */
  private capture(): Save | undefined {
    const { shell } = this;
    try {
      const run = shell.saveRun();
      const { score } = shell.sim.status();
      const level = shell.options.levels && shell.level;
      const label = run && this.options.label?.(shell.sim.world);
      return run && { format: FORMAT, at: Date.now(), score, level, label, run };
    } catch (error) {
      this.sayOnce((error as Error).message);
      return undefined;
    }
  }

  private async change(slot: string, save: Save | undefined): Promise<void> {
    const { words, note, refresh } = this.shell;
    const isStored = await this.store.write(slot, save);
    if (!isStored) note(words('saves.failed'));
    else if (save) note(words('saves.saved'));
    refresh();
  }

  private automatic(): Save[] {
    return AUTOMATIC_SLOTS.flatMap((slot) => this.store.get(slot) ?? []);
  }

  private isAutomatic(save: Save): boolean {
    return this.automatic().includes(save);
  }

  private sayOnce(message: string): void {
    if (!this.said.has(message)) this.shell.note(message);
    this.said.add(message);
  }
}
