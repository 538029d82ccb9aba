import { action, make, patch } from '../dom/element';
import type { Watch } from '../history/last-change';
import { shown } from './values';

/** Values under one heading. One that has a `watch` can be asked about. */
export interface Group {
  readonly name: string;
  readonly rows: readonly {
    readonly name: string;
    readonly value: unknown;
    readonly watch?: Watch;
  }[];
}

export type Ask = (label: string, watch: Watch) => void;

/** A table of live values. Its elements stay for as long as the names do, so they can be clicked in play. */
export class ValueTable {
  readonly element = make('div', { className: 'scroll', tabIndex: 0 });
  private shape = '';
  private cells: HTMLElement[] = [];
  private rows: Group['rows'] = [];

  constructor(private readonly ask: Ask) {}

  /** `empty` is what it says when there are no groups. */
  show(groups: readonly Group[], empty = ''): void {
    this.rows = groups.flatMap(({ rows }) => rows);
    const shape = empty + groups.map(({ name, rows }) => `${name}:${rows.map((row) => row.name)}`);
    if (shape !== this.shape) this.build(groups, empty);
    this.shape = shape;
    for (const [index, { value }] of this.rows.entries()) {
      patch(this.cells[index], { textContent: shown(value) });
    }
  }

  private build(groups: readonly Group[], empty: string): void {
    this.cells = [];
    const lines = groups.flatMap((group) => [
      make('h3', {}, group.name),
      ...group.rows.map(({ name, watch }) => {
        const label = `${group.name}.${name}`;
        const cell = make('span', { className: 'value' });
        const index = this.cells.push(cell) - 1;
        const why = action(
          `What changed ${label}?`,
          () => {
            const latest = this.rows[index].watch;
            if (latest) this.ask(label, latest);
          },
          '?',
        );
        why.disabled = !watch;
        return make('div', { className: 'row' }, make('span', { title: name }, name), cell, why);
      }),
    ]);
    this.element.replaceChildren(
      ...(lines.length > 0 ? lines : [make('p', { className: 'empty' }, empty)]),
    );
  }
}
