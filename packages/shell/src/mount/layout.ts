import type { Presentation } from '../api/presentation';
import { element } from '../dom/element';
import { Notes } from '../dom/notes';
import type { ShellWords } from '../languages/english';
import type { Speech } from '../languages/speech';
import { DoublePressGuard } from '../menus/double-press';
import { MenuInput } from '../menus/menu-input';
import { PageStack } from '../menus/page-stack';
import { applyTheme } from '../theme/theme';

/** The elements that a mounted game lives in. */
export interface Layout {
  /** Holds the root, and the inspector beside it. */
  readonly outer: HTMLElement;
  readonly root: HTMLElement;
  /** Holds the canvas. */
  readonly field: HTMLElement;
  readonly ui: HTMLElement;
  readonly pages: PageStack;
  readonly menuInput: MenuInput;
  readonly doublePress: DoublePressGuard;
  readonly notes: Notes;
  /** Aborts when the game is unmounted. */
  readonly signal: AbortSignal;
  addStyles(css: string): void;
  /** Names the elements in a language. */
  label(words: ShellWords): void;
}

export function createLayout(
  { parent, title, theme = {} }: Presentation,
  speech: Speech,
  signal: AbortSignal,
): Layout {
  const field = element('div', 'field', [], { role: 'img' });
  const root = element('div', 'root', [], {
    tabindex: '0',
    role: parent ? 'region' : 'main',
    'data-screen': 'loading',
  });
  const pages = new PageStack(root, speech);
  const menuInput = new MenuInput(root, pages, parent !== undefined || window.top !== window);
  const notes = new Notes();
  const ui = element('div', 'ui', [pages.element, notes.element]);
  root.append(field, ui);
  const addStyles = applyTheme(root, theme, signal);

  const outer = element('div', 'frame', [root]);
  Object.assign(
    outer.style,
    { display: 'grid', gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr)' },
    parent ? { width: '100%', height: '100%' } : { position: 'fixed', inset: '0' },
  );
  (parent ?? document.body).append(outer);
  signal.addEventListener('abort', () => outer.remove());

  function label(words: ShellWords): void {
    root.lang = words.code;
    root.setAttribute('aria-label', words.text(title));
    field.setAttribute('aria-label', words('field', { title }));
    ui.dataset.dropHint = words('replay.drop');
  }
  label(speech.words);
  const doublePress = new DoublePressGuard(outer);
  return { outer, root, field, ui, pages, menuInput, doublePress, notes, signal, addStyles, label };
}

/** The content of one of the page's `<meta name="playhead-…">` tags. */
export function pageSetting(name: 'gallery' | 'offline'): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="playhead-${name}"]`)?.content;
}
