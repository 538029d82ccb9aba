import type { Shell, Store } from '@playhead/shell';
import * as v from 'valibot';
import { type CustomLevel, DraftSchema, WIDTH } from '../sim/format/level';
import { grump, hill, roof, room } from '../sim/levels/kit';
import { type Proof, ProofSchema } from './sharing/proof';
import { Refusal } from './sharing/refusal';

const MOST_DRAFTS = 50;

/** A level that the player is making, with its proof for as long as it stays as it was when won. */
export interface Draft {
  readonly id: string;
  readonly level: CustomLevel;
  readonly proof?: Proof;
}

/** Something to knock down at once, so that nobody starts from a blank page. */
export const STARTER: CustomLevel = {
  title: '',
  world: 'valley',
  knoll: 100,
  width: WIDTH.usual,
  ammo: ['basic', 'basic', 'basic'],
  pieces: [
    hill(940, 1160, 60, 40),
    ...room('wood', 1050, 60),
    roof('wood', 1050, 160),
    grump(1050, 60),
  ],
};

/** Whether two levels play alike. The schema puts their keys in one order. */
function isSame(a: CustomLevel, b: CustomLevel): boolean {
  const [first, second] = [a, b].map((level) =>
    JSON.stringify(v.parse(DraftSchema, { ...level, title: '' })),
  );
  return first === second;
}

/** The drafts that this browser keeps, latest first. */
export class Drafts {
  private readonly store: Store<readonly Draft[]>;

  constructor(shell: Pick<Shell, 'store'>) {
    const schema = v.array(
      v.object({ id: v.string(), level: DraftSchema, proof: v.optional(ProofSchema) }),
    );
    this.store = shell.store<readonly Draft[]>({ name: 'drafts', schema, initial: [] });
  }

  list(): readonly Draft[] {
    return this.store.read();
  }

  /** The draft of a level that is being played, if it is one of the player's. */
  find(level: CustomLevel): Draft | undefined {
    return this.list().find((draft) => isSame(draft.level, level));
  }

  /** A new draft is kept only from its first change. */
  create(level: CustomLevel): Draft {
    if (this.list().length >= MOST_DRAFTS)
      throw new Refusal('tooManyDrafts', { count: MOST_DRAFTS });
    return { id: Math.random().toString(36).slice(2), level };
  }

  save(draft: Draft): void {
    this.store.update((drafts) => [draft, ...drafts.filter(({ id }) => id !== draft.id)]);
  }

  remove({ id }: Draft): void {
    this.store.update((drafts) => drafts.filter((draft) => draft.id !== id));
  }
}
