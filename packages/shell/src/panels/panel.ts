import { type Action, CANCELLED, choose, MAX_CHOICES, type ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { Extension } from '../api/options';
import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { type Child, element } from '../dom/element';
import { iconButton, pressable, withId } from '../dom/widgets';
import type { ShellWords } from '../languages/english';
import { panelStyles } from './panel-styles';

/** Something that a panel offers. */
export interface PanelChoice {
  readonly label: LocalText;
  readonly detail?: LocalText;
  /** The URL of an image. */
  readonly icon?: string;
  /** It shows, and can be read, but can't be picked. */
  readonly isDisabled?: boolean;
}

/** What every panel's content can say. */
export interface PanelContent {
  /** Gives the panel a close button. That, Esc and the gamepad's B then send `CANCELLED`. */
  readonly canClose?: boolean;
}

/** Says what a panel shows now, or `undefined` while it is closed. It must change nothing. */
export type PanelReader<C> = (world: ReadonlyWorld) => C | undefined;

/** How a panel takes input. */
export interface PanelOptions {
  /** A button whose keys press whatever has the focus, such as Talk. */
  readonly acceptWith?: Action<'button'>;
  /** A button whose keys close the panel, such as Inventory. */
  readonly closeWith?: Action<'button'>;
  /** It comes up in mid-action, so it waits until the player stops pressing. True for cards by default. */
  readonly isSudden?: boolean;
}

/** What a kind of panel draws with. */
interface PanelTools {
  readonly words: ShellWords;
  /** The button that sends a choice. */
  choiceButton(
    index: number,
    classes: string,
    content: readonly Child[],
    isDisabled?: boolean,
  ): HTMLElement;
}

/** What is in a panel's box, and what a screen reader calls it. */
export interface PanelParts extends Pick<Page, 'title' | 'description'> {
  readonly parts: readonly Child[];
}

/** One kind of panel. */
export interface PanelKind<C> {
  readonly name: string;
  readonly css: string;
  draw(content: C, tools: PanelTools): PanelParts;
}

export function picture(src: string | undefined): Child {
  return src && element('img', 'picture', [], { src, alt: '', draggable: 'false' });
}

/** A choice's label, with its detail under it. */
export function caption({ label, detail }: PanelChoice, words: ShellWords): HTMLElement {
  return element('span', 'choice-text', [
    element('b', '', [`${words.text(label)} `]),
    detail && element('small', 'detail', [words.text(detail)]),
  ]);
}

function nameOf({ game }: Shell, action: Action): string {
  const name = Object.keys(game.actions).find((key) => game.actions[key] === action);
  if (name === undefined) throw new Error('A panel\'s action is not among this game\'s "actions"');
  return name;
}

function hasKey(shell: Shell, action: Action | undefined, code: string): boolean {
  const slot = action && nameOf(shell, action);
  return shell.controls.keySlots().some(({ id, keys }) => id === slot && keys.includes(code));
}

/** Makes a panel that is drawn from the world, and whose choices go into the run through `action`. */
export function definePanel<C extends PanelContent>(
  kind: PanelKind<C>,
  action: Action<'axis'>,
  read: PanelReader<C>,
  { acceptWith, closeWith, isSudden }: PanelOptions = {},
): Extension {
  return (shell) => {
    const name = nameOf(shell, action);
    let shown: { key: string; page: Page } | undefined;
    shell.addStyles(panelStyles);
    shell.addStyles(kind.css);

    const send = (index: number): void => shell.send({ [name]: choose(index) });
    const cancel = (): void => send(CANCELLED);

    const choiceButton: PanelTools['choiceButton'] = (index, classes, content, isDisabled) => {
      if (index >= MAX_CHOICES) throw new Error(`A panel can offer ${MAX_CHOICES} choices at most`);
      const made = pressable(`choice ${classes}`, content, () => isDisabled || send(index));
      // It keeps its place in the order of focus, so that it can still be read.
      if (isDisabled) made.setAttribute('aria-disabled', 'true');
      return withId(`choice-${index}`, made);
    };

    function pageOf(content: C): Page {
      const { words } = shell;
      const { parts, ...names } = kind.draw(content, { words, choiceButton });
      const close =
        content.canClose && withId('close', iconButton(words('close'), 'close', cancel));
      const box = element('div', 'panel', [...parts, close]);
      return {
        ...names,
        name: kind.name,
        layout: [box],
        isSudden,
        onBack: content.canClose ? cancel : undefined,
        onKey(code): boolean {
          const closes = content.canClose === true && hasKey(shell, closeWith, code);
          const accepts = !closes && hasKey(shell, acceptWith, code);
          if (closes) cancel();
          if (accepts) box.querySelector<HTMLElement>(':focus')?.click();
          return closes || accepts;
        },
      };
    }

    return {
      panel(world): Page | undefined {
        const content = read(world);
        const key = content && shell.words.code + JSON.stringify(content);
        if (key !== shown?.key) shown = content && key ? { key, page: pageOf(content) } : undefined;
        return shown?.page;
      },
    };
  };
}

/** Makes `canClose` true where the content doesn't say. */
export function closable<C extends PanelContent>(read: PanelReader<C>): PanelReader<C> {
  return (world) => {
    const content = read(world);
    return content && { ...content, canClose: content.canClose ?? true };
  };
}
