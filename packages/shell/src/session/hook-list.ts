import type { Input, ReadonlySim, ReadonlyWorld } from '@playhead/core';
import type { Hooks, NextRun } from '../api/options';
import type { MenuItem, MenuName, Page } from '../api/page';
import type { Shell } from '../api/shell';

/** The hooks of a game and of its extensions, called as one. */
export class HookList {
  /** What each hook is given. It is set before any runs. */
  shell!: Shell;
  private readonly all: Hooks[] = [];

  add(...hooks: readonly Hooks[]): void {
    this.all.push(...hooks);
  }

  /** Tells each listener. One that throws, as a blocked advert's may, is logged and passed over. */
  notify(call: (hooks: Hooks, shell: Shell) => void): void {
    for (const hooks of this.all) {
      try {
        call(hooks, this.shell);
      } catch (error) {
        console.error(error);
      }
    }
  }

  /** Asks each `beforeRun` in turn. It answers at once, unless one of them gives a promise. */
  mayStart(next: NextRun, answer: (mayStart: boolean) => void, from = 0): void {
    const goOn = (result: unknown): void =>
      result === false ? answer(false) : this.mayStart(next, answer, from + 1);
    if (from === this.all.length) {
      answer(true);
      return;
    }
    let result: unknown;
    try {
      result = this.all[from].beforeRun?.(next, this.shell);
    } catch (error) {
      console.error(error);
    }
    if (typeof (result as PromiseLike<unknown> | undefined)?.then !== 'function') goOn(result);
    else Promise.resolve(result).catch(console.error).then(goOn);
  }

  menu(name: MenuName, items: readonly MenuItem[]): readonly MenuItem[] {
    return this.all.reduce(
      (edited, { menus }) =>
        menus?.[name]?.(edited, this.shell).filter((item): item is MenuItem => Boolean(item)) ??
        edited,
      items,
    );
  }

  /** Each player's input. A hook is given the first player's, and may answer for that one or for all. */
  input(devices: Input, sim: ReadonlySim): readonly Input[] {
    return this.all.reduce<readonly Input[]>(
      ([first, ...others], hooks) => {
        const answer = hooks.input?.(first, sim) ?? first;
        return Array.isArray(answer) ? answer : [answer, ...others];
      },
      [devices],
    );
  }

  /** The first panel that has something to show. */
  panel(world: ReadonlyWorld): Page | undefined {
    // Every one is asked, so that each knows when it has closed.
    return this.all.map((hooks) => hooks.panel?.(world, this.shell)).find(Boolean);
  }
}
