import { action, filterBox, foldingHeading, make, matches, patch } from '../dom/element';
import type { Panel, Tools } from '../inspector/panel';
import { valueAt } from '../state/values';
import { changesAsCode, describeChanges, tuningLeaves, withValue } from './changes';
import { EffectNote } from './effect-note';
import { rangeAt } from './slider';
import { TuningRow } from './tuning-row';

/** The values under one name at the top of the tuning. */
interface Section {
  readonly heading: HTMLElement;
  readonly body: HTMLElement;
  readonly rows: TuningRow[];
}

/** Every value of the game's tuning, to change while it runs. */
export function createTuningPanel({ host, arrangement: { folds } }: Tools): Panel {
  const { tuning: definition } = host.run.sim.game;
  const defaults = definition?.defaults ?? {};
  const filter = filterBox('Filter tuning', 'Filter', update);
  const list = make('div', { className: 'scroll' });
  const note = new EffectNote(host);
  const changes = make('p', { className: 'value', ariaLabel: 'Changes', role: 'status' });
  const copy = make('button', { onclick: copyAsCode }, 'Copy as code');
  const resetAll = action('Reset all', () => {
    note.hide();
    retune(defaults);
  });
  const buttons = make('div', { className: 'cluster' }, copy, resetAll);
  const footer = make('div', { className: 'answer' }, changes, buttons);
  /** The code that was last copied, which is shown until the tuning changes. */
  let copied: { readonly code: string; readonly label: string } | undefined;

  const sections = new Map<string, Section>();
  for (const [path, initial] of tuningLeaves(defaults)) {
    const row = new TuningRow(path, initial, rangeAt(definition, path), (value) => set(row, value));
    const { body, rows } = sectionNamed(path.length > 1 ? path[0] : 'tuning');
    body.append(row.element);
    rows.push(row);
  }
  if (sections.size === 0)
    list.append(make('p', { className: 'empty' }, 'This game has no tuning: see defineTuning.'));

  function isOpen(name: string): boolean {
    return filter.value.trim() !== '' || (folds.get(`tuning.${name}`) ?? true);
  }

  function sectionNamed(name: string): Section {
    const known = sections.get(name);
    if (known) return known;
    const heading = foldingHeading(name, true, () => {
      folds.set(`tuning.${name}`, !isOpen(name));
      update();
    });
    const section = { heading, body: make('div'), rows: [] };
    sections.set(name, section);
    list.append(heading, section.body);
    return section;
  }

  function retune(tuning: object): void {
    if (host.retune) host.retune(tuning);
    else host.run.retune(tuning);
    update();
  }

  function set({ path, initial, element }: TuningRow, value: unknown): void {
    const { tuning } = host.run.sim;
    if (valueAt(tuning, path) === value) return;
    retune(withValue(tuning, path, value));
    if (value === initial) note.hide();
    else note.show(element, withValue(tuning, path, initial));
  }

  async function copyAsCode(): Promise<void> {
    const code = changesAsCode(defaults, host.run.sim.tuning);
    try {
      await navigator.clipboard.writeText(code);
      copied = { code, label: 'Copied' };
    } catch {
      // A page has no clipboard unless it is secure, and a frame may be refused it.
      copied = { code, label: 'Copy it by hand' };
    }
    update();
  }

  function update(): void {
    const { tuning } = host.run.sim;
    for (const [name, { heading, body, rows }] of sections) {
      for (const row of rows) {
        row.show(valueAt(tuning, row.path));
        patch(row.element, { hidden: !matches(row.label, filter.value) });
      }
      patch(heading, { hidden: rows.every(({ element }) => element.hidden) });
      patch(heading.children[0], { ariaExpanded: String(isOpen(name)) });
      patch(body, { hidden: !isOpen(name) });
    }
    const changed = describeChanges(defaults, tuning);
    if (copied && copied.code !== changesAsCode(defaults, tuning)) copied = undefined;
    patch(changes, { textContent: copied?.code ?? changed.join('\n') });
    patch(copy, { textContent: copied?.label ?? 'Copy as code' });
    patch(footer, { hidden: changed.length === 0 });
  }

  const bar = make('div', { className: 'bar' }, filter);
  return {
    element: make('div', { className: 'panel' }, bar, list, footer),
    update,
    advance: (isOutOfTime) => note.advance(isOutOfTime),
  };
}
