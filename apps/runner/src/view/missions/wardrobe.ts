import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { Hooks, MenuEdit, Shell, Store } from '@playhead/shell';
import * as v from 'valibot';
import { Cheating } from '../../sim/components';
import { text } from '../words/text';
import { LOOKS, type Look, type LookName } from './looks';
import { type Bests, featsOf, isDone, MISSIONS, type Mission, withFeats } from './missions';
import type { missionsPage } from './page';

const schema = v.object({ look: v.string(), bests: v.record(v.string(), v.number()) });

type Kept = { readonly look: string; readonly bests: Bests };

/** The player's missions and looks. It follows their runs, and keeps what they have earned. */
export class Wardrobe {
  private kept: Kept = { look: 'chrome', bests: {} };
  private store: Store<Kept> | undefined;
  /** The run that has been found not to count, so that it isn't asked again on every tick. */
  private unfair: ReadonlyWorld | undefined;

  constructor(private readonly page: typeof missionsPage) {}

  /** The look in use. One that this build lacks gives way to the first. */
  get worn(): LookName {
    const { look, bests } = this.kept;
    return (
      MISSIONS.find((mission) => mission.look === look && isDone(mission, bests))?.look ?? 'chrome'
    );
  }

  get look(): Look {
    return LOOKS[this.worn];
  }

  /** The easiest mission that is still to do, in words. */
  get nextMission(): LocalText | undefined {
    const next = MISSIONS.find((mission) => !isDone(mission, this.kept.bests));
    return (
      next && text('missions.next', { mission: text(`feat.${next.feat}`, { goal: next.goal }) })
    );
  }

  /** Give this to the shell as an extension. */
  readonly extension = (shell: Shell): Hooks => {
    this.store = shell.store<Kept>({ name: 'missions', schema, initial: this.kept });
    this.kept = this.store.read();
    const addEntry: MenuEdit = (items) => [
      {
        id: 'missions',
        label: text('missions.title'),
        icon: 'star',
        onSelect: () => this.open(shell),
      },
      ...items,
    ];
    return {
      menus: { title: addEntry, pause: addEntry, ending: addEntry },
      onTick: () => {
        if (shell.sim.world !== this.unfair && this.newlyDone(shell).length > 0)
          this.creditIfFair(shell);
      },
      onStop: () => this.creditIfFair(shell),
      onEnd: ({ isFair }) => {
        if (isFair) this.credit(shell);
      },
    };
  };

  private open(shell: Shell): void {
    this.kept = this.store?.read() ?? this.kept;
    const wear = (look: LookName): void => {
      this.change((kept) => ({ ...kept, look }));
      shell.refresh();
    };
    shell.open(() => this.page(shell.words, { bests: this.kept.bests, worn: this.worn, wear }));
  }

  private newlyDone(shell: Shell): Mission[] {
    const feats = featsOf(shell.sim.world);
    return MISSIONS.filter(
      (mission) => isDone(mission, feats) && !isDone(mission, this.kept.bests),
    );
  }

  private creditIfFair(shell: Shell): void {
    const { world } = shell.sim;
    if (!world.resource(Cheating).hasCheated && shell.saveRun()?.isFair) this.credit(shell);
    else this.unfair = world;
  }

  private credit(shell: Shell): void {
    for (const { look } of this.newlyDone(shell)) {
      shell.note(text('missions.done', { look: text(`look.${look}`) }));
      shell.playSound('record');
    }
    const feats = featsOf(shell.sim.world);
    this.change((kept) => ({ ...kept, bests: withFeats(kept.bests, feats) }));
  }

  private change(edit: (kept: Kept) => Kept): void {
    this.store?.update(edit);
    this.kept = this.store?.read() ?? this.kept;
  }
}
