import { element } from '../dom/element';
import { Notes } from '../dom/notes';
import { Menus } from '../screens/menus';
import { applyTheme } from '../theme/theme';
import type { MountOptions } from './options';

/** What the root's `data-screen` says. */
export type Screen =
  'loading' | 'title' | 'playing' | 'paused' | 'over' | 'replay' | 'error' | 'goodbye';

/** The elements that a mounted game lives in. */
export interface Frame {
  /** Holds the root, and the inspector beside it. */
  readonly outer: HTMLElement;
  readonly root: HTMLElement;
  /** Holds the canvas. */
  readonly field: HTMLElement;
  readonly ui: HTMLElement;
  readonly menus: Menus;
  readonly notes: Notes;
  /** Aborts when the game is unmounted. */
  readonly signal: AbortSignal;
}

export function createFrame(
  { parent, title, theme = {} }: MountOptions,
  signal: AbortSignal,
): Frame {
  const field = element('div', 'field', [], { role: 'img', 'aria-label': `${title}: the game` });
  const root = element('div', 'root', [], {
    tabindex: '0',
    role: parent ? 'region' : 'main',
    'aria-label': title,
    'data-screen': 'loading',
  });
  const menus = new Menus(root);
  const notes = new Notes();
  const ui = element('div', 'ui', [menus.element, notes.element]);
  root.append(field, ui);
  applyTheme(root, theme, signal);

  const outer = element('div', 'frame', [root]);
  Object.assign(
    outer.style,
    { display: 'grid', gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr)' },
    parent ? { width: '100%', height: '100%' } : { position: 'fixed', inset: '0' },
  );
  (parent ?? document.body).append(outer);
  signal.addEventListener('abort', () => outer.remove());
  return { outer, root, field, ui, menus, notes, signal };
}

/** The content of one of the page's `<meta name="playhead-…">` tags. */
export function pageSetting(name: 'gallery' | 'offline'): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="playhead-${name}"]`)?.content;
}
