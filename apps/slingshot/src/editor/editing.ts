import * as v from 'valibot';
import { type CustomLevel, DraftSchema } from '../sim/format/level';
import type { Piece } from '../sim/format/pieces';
import type { Draft } from './drafts';
import { refusalOf } from './sharing/level-file';
import type { Refusal } from './sharing/refusal';

const MOST_UNDOS = 200;

/** One draft as it is being changed. Whatever it holds is a valid draft, and has been saved. */
export class Editing {
  /** The level as a drag has it just now, which is neither saved nor in the history yet. */
  private preview: CustomLevel | undefined;
  private readonly past: Draft[] = [];
  private future: Draft[] = [];

  constructor(
    public draft: Draft,
    private readonly save: (draft: Draft) => void,
  ) {}

  get level(): CustomLevel {
    return this.preview ?? this.draft.level;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Shows a change for now. One that breaks the format is passed over, and the reason is given. */
  propose(changes: Partial<CustomLevel>): Refusal | undefined {
    const level = { ...this.draft.level, ...changes };
    const { issues } = v.safeParse(DraftSchema, level, { abortEarly: true });
    if (issues) return refusalOf(issues);
    this.preview = level;
    return undefined;
  }

  /** Makes the last proposal one step of the history. The level must then be won again. */
  commit(): void {
    const { level, draft } = this;
    this.abandon();
    if (JSON.stringify(level) === JSON.stringify(draft.level)) return;
    if (this.past.push(draft) > MOST_UNDOS) this.past.shift();
    this.future = [];
    this.keep({ id: draft.id, level });
  }

  abandon(): void {
    this.preview = undefined;
  }

  /** The draft's pieces, with those at some indices changed. */
  piecesWith(indices: readonly number[], change: (piece: Piece) => Piece): Piece[] {
    return this.draft.level.pieces.map((piece, i) => (indices.includes(i) ? change(piece) : piece));
  }

  /** A title has no bearing on a win, and no place in the history. */
  rename(title: string): void {
    this.keep({ ...this.draft, level: { ...this.draft.level, title } });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Draft[], to: Draft[]): void {
    const next = from.pop();
    if (!next) return;
    this.abandon();
    to.push(this.draft);
    this.keep({ ...next, level: { ...next.level, title: this.draft.level.title } });
  }

  private keep(draft: Draft): void {
    this.draft = draft;
    this.save(draft);
  }
}
