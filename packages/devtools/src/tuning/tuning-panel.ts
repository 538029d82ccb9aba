import type { TuningRange } from '@playhead/core';
import { action, make, patch } from '../dom/element';
import type { InspectorHost } from '../host/host';
import type { Panel } from '../inspector/panel';
import { leavesOf, type Path, shown, valueAt } from '../state/values';
import { nearestIn, rangeAt, scaleFor } from './slider';

function sliderFor(
  initial: number,
  range: TuningRange | undefined,
  label: string,
): HTMLInputElement {
  const { min, max, step } = scaleFor(initial, range);
  return make('input', {
    type: 'range',
    ariaLabel: `${label} slider`,
    min: String(min),
    max: String(max),
    step: String(step),
  });
}

function boxFor(range: TuningRange | undefined, ariaLabel: string): HTMLInputElement {
  const box = make('input', { type: 'number', step: String(range?.step ?? 'any'), ariaLabel });
  if (!range) return box;
  const [min, max] = [String(range.min), String(range.max)];
  return Object.assign(box, { min, max, title: `From ${min} to ${max}` });
}

/** Every value of the game's tuning, to change while it runs. */
export function createTuningPanel(host: InspectorHost): Panel {
  const { tuning: definition } = host.run.sim.game;
  const defaults = definition?.defaults ?? {};
  const leaves = leavesOf(defaults, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
  const filter = make('input', {
    type: 'search',
    className: 'grow',
    placeholder: 'Filter',
    ariaLabel: 'Filter tuning',
    oninput: update,
  });
  const changes = make('p', { className: 'value', ariaLabel: 'Changes', role: 'status' });
  const footer = make(
    'div',
    { className: 'answer' },
    changes,
    action('Reset all', () => retune(defaults)),
  );
  const list = make('div', { className: 'scroll' });
  const headings = new Map<string, HTMLElement>();
  const rows = leaves.map(([path, initial]) => addRow(path, initial));
  if (rows.length === 0)
    list.append(make('p', { className: 'empty' }, 'This game has no tuning: see defineTuning.'));

  function retune(tuning: object): void {
    host.run.retune(tuning);
    update();
  }

  function set(path: Path, value: unknown): void {
    const tuning = structuredClone(host.run.sim.tuning);
    const parent = valueAt(tuning, path.slice(0, -1));
    // A replay's tuning may hold a shorter list than the game's.
    if (!(parent instanceof Object) || valueAt(tuning, path) === undefined) return;
    Object.assign(parent, { [path[path.length - 1]]: value });
    retune(tuning);
  }

  function controlsFor(path: Path, initial: unknown): HTMLInputElement[] {
    const ariaLabel = path.join('.');
    if (typeof initial === 'number') {
      const range = rangeAt(definition, path);
      const box = boxFor(range, ariaLabel);
      const slider = sliderFor(initial, range, ariaLabel);
      slider.oninput = (): void => set(path, nearestIn(range, slider.valueAsNumber));
      box.onchange = (): void => {
        if (!Number.isFinite(box.valueAsNumber)) return;
        const value = nearestIn(range, box.valueAsNumber);
        box.value = String(value);
        set(path, value);
      };
      return [slider, box];
    }
    const isFlag = typeof initial === 'boolean';
    const box = make('input', { type: isFlag ? 'checkbox' : 'text', ariaLabel });
    box.onchange = (): void => set(path, isFlag ? box.checked : box.value);
    return [box];
  }

  /** Gives a function that refreshes the row, and describes its change if it has one. */
  function addRow(path: Path, initial: unknown): () => string[] {
    const label = path.join('.');
    const group = path.length > 1 ? path[0] : 'tuning';
    const heading = headings.get(group) ?? make('section', {}, make('h3', {}, group));
    headings.set(group, heading);
    list.append(heading);
    const controls = controlsFor(path, initial);
    const reset = action(`Reset ${label}`, () => set(path, initial), '↺');
    const name = make('span', { title: label }, path.slice(path.length > 1 ? 1 : 0).join('.'));
    const unit = rangeAt(definition, path)?.unit;
    if (unit) name.append(' ', make('small', {}, unit));
    const row = heading.appendChild(make('div', { className: 'row' }, name, ...controls, reset));
    return () => {
      const value = valueAt(host.run.sim.tuning, path);
      const isChanged = value !== initial;
      for (const control of controls) {
        if (control.type === 'checkbox') control.checked = value === true;
        else if (control.type === 'range' || !control.matches(':focus'))
          patch(control, { value: String(value) });
      }
      row.toggleAttribute('data-changed', isChanged);
      patch(reset, { disabled: !isChanged });
      patch(row, { hidden: !label.toLowerCase().includes(filter.value.trim().toLowerCase()) });
      return isChanged ? [`${label}: ${shown(value)}`] : [];
    };
  }

  function update(): void {
    const changed = rows.flatMap((refresh) => refresh());
    for (const section of headings.values())
      patch(section, { hidden: !section.querySelector('.row:not([hidden])') });
    patch(changes, { textContent: changed.join('\n') });
    patch(footer, { hidden: changed.length === 0 });
  }

  return {
    element: make(
      'div',
      { className: 'panel' },
      make('div', { className: 'bar' }, filter),
      list,
      footer,
    ),
    update,
  };
}
