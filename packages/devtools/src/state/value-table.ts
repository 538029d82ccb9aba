import { action, filterBox, foldingHeading, make, matches, patch } from '../dom/element';
import { glyph } from '../dom/glyph';
import type { Tools } from '../inspector/panel';
import { type Field, labelOf } from './field';
import { leavesOf, type Path, shown } from './values';

/** How far nested values are opened. A filter reaches further. */
const PLAIN = { depth: 3, widest: 32 };
const FILTERED = { depth: 5, widest: 256 };
const MOST_ROWS = 60;

/** Values under one heading. Those that have an `owner` can be asked about, and graphed. */
export interface Group {
  readonly name: string;
  readonly value: unknown;
  readonly owner?: Field['owner'];
  /** The engine's groups come last, and start folded. */
  readonly isEngine?: boolean;
}

interface Section {
  readonly group: Group;
  readonly isOpen: boolean;
  readonly leaves: readonly [Path, unknown][];
}

type Refresh = (value: unknown) => void;

/** A table of live values. Its elements stay for as long as the names do, so they can be clicked in play. */
export class ValueTable {
  readonly element = make('div', { className: 'panel' });
  private readonly list = make('div', { className: 'scroll', tabIndex: 0 });
  private readonly filter = filterBox('Filter fields', 'Filter fields', () => this.refresh());
  private groups: readonly Group[] = [];
  private empty = '';
  private shape = '';
  private rows: Refresh[] = [];

  constructor(private readonly tools: Tools) {
    this.element.append(make('div', { className: 'bar' }, this.filter), this.list);
  }

  /** `empty` is what it says when there are no groups. */
  show(groups: readonly Group[], empty = ''): void {
    this.groups = groups;
    this.empty = empty;
    this.refresh();
  }

  private refresh(): void {
    const sections = this.groups.flatMap((group) => this.sectionOf(group) ?? []);
    const empty = this.groups.length > 0 ? 'No field matches the filter.' : this.empty;
    const shapes = sections.map(({ group, isOpen, leaves }) => [
      [group.owner, group.name, isOpen],
      leaves.map(([path, value]) => [path, typeof value]),
    ]);
    const shape = empty + shapes;
    if (shape !== this.shape) this.build(sections, empty);
    this.shape = shape;
    const values = sections.flatMap(({ leaves }) => leaves.slice(0, MOST_ROWS));
    for (const [index, [, value]] of values.entries()) this.rows[index](value);
  }

  private sectionOf(group: Group): Section | undefined {
    const wanted = this.filter.value.trim();
    if (wanted === '') {
      const isOpen = this.tools.arrangement.folds.get(group.name) ?? !group.isEngine;
      const leaves = isOpen ? leavesOf(group.value, PLAIN.depth, PLAIN.widest) : [];
      return { group, isOpen, leaves };
    }
    const leaves = leavesOf(group.value, FILTERED.depth, FILTERED.widest).filter(([path]) =>
      matches([group.name, ...path].join('.'), wanted),
    );
    const isWanted = leaves.length > 0 || matches(group.name, wanted);
    return isWanted ? { group, isOpen: true, leaves } : undefined;
  }

  private build(sections: readonly Section[], empty: string): void {
    const focused = this.list.querySelector('h3 :focus')?.textContent;
    this.rows = [];
    const firstOfEngine = sections.find(({ group }) => group.isEngine);
    const lines = sections.flatMap((section) => [
      ...(section === firstOfEngine ? [make('p', { className: 'divider' }, 'Engine')] : []),
      ...this.linesOf(section),
    ]);
    if (lines.length === 0) lines.push(make('p', { className: 'empty' }, empty));
    this.list.replaceChildren(...lines);
    for (const heading of this.list.querySelectorAll<HTMLElement>('h3 button')) {
      if (heading.textContent === focused) heading.focus();
    }
  }

  private linesOf({ group, isOpen, leaves }: Section): HTMLElement[] {
    const isTag = group.value instanceof Object && leaves.length === 0 && isEmpty(group.value);
    if (isTag) return [make('h3', { className: 'tag' }, group.name)];
    const heading = foldingHeading(group.name, isOpen, () => {
      this.tools.arrangement.folds.set(group.name, !isOpen);
      this.refresh();
    });
    const rows = leaves.slice(0, MOST_ROWS).map(([path, value]) => this.rowOf(group, path, value));
    const more = leaves.length - MOST_ROWS;
    if (more > 0) rows.push(make('p', { className: 'row dim' }, `${more} more: use the filter.`));
    return [heading, ...rows];
  }

  private rowOf({ name: group, owner }: Group, path: Path, first: unknown): HTMLElement {
    const { tools } = this;
    const name = path.join('.') || 'value';
    const cell = make('span', { className: `value ${typeof first}` });
    const row = make('div', { className: 'row' }, make('span', { title: name }, name), cell);
    let pin: HTMLButtonElement | undefined;
    const field = owner === undefined ? undefined : { owner, group, path };
    if (field) {
      const label = labelOf(field);
      const why = action(`What changed ${label}?`, () => tools.ask(field), '?');
      const toggle = (): void => {
        tools.graphs.toggle(field);
        this.refresh();
      };
      pin = action(`Graph ${label}`, toggle, glyph('graph'));
      pin.disabled = typeof first !== 'number' && typeof first !== 'boolean';
      why.disabled = first instanceof Object;
      row.append(pin, why);
    }
    let seenAt = tools.host.run.sim.tick;
    this.rows.push((value) => {
      const { sim, isPaused } = tools.host.run;
      const text = shown(value);
      // A step shows what it has changed, until the next.
      if (sim.tick !== seenAt)
        row.toggleAttribute('data-changed', isPaused && cell.textContent !== text);
      seenAt = sim.tick;
      patch(cell, { textContent: text, title: typeof value === 'number' ? String(value) : '' });
      if (pin && field) patch(pin, { ariaPressed: String(tools.graphs.has(field)) });
    });
    return row;
  }
}

function isEmpty(value: object): boolean {
  return value.constructor === Object && Object.keys(value).length === 0;
}
