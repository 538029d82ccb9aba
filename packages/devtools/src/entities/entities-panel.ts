import type { Entity, ReadonlyWorld, Ref } from '@playhead/core';
import { make, patch } from '../dom/element';
import type { InspectorHost } from '../host/host';
import type { Panel } from '../inspector/panel';
import { type Ask, type Group, ValueTable } from '../state/value-table';

const MOST_LISTED = 200;

/** The chosen entity. A `Ref` still means the same one after a rewind or a reload. */
export interface Selection {
  ref: Ref | undefined;
}

export function selected(world: ReadonlyWorld, { ref }: Selection): Entity | undefined {
  return ref === undefined ? undefined : world.deref(ref);
}

function describe(world: ReadonlyWorld, entity: Entity): string {
  const { prefab, isAsleep, components } = world.inspect.entity(entity);
  const names = [
    `#${entity}`,
    prefab,
    isAsleep && '(asleep)',
    '·',
    Object.keys(components).join(' '),
  ];
  return names.filter(Boolean).join(' ');
}

function componentsOf(world: ReadonlyWorld, entity: Entity): Group[] {
  const ref = world.ref(entity);
  return Object.entries(world.inspect.entity(entity).components).map(([component, fields]) => ({
    name: component,
    rows: Object.entries(fields).map(([name, value]) => ({
      name,
      value,
      watch(other): unknown {
        const same = other.deref(ref);
        return same === undefined
          ? undefined
          : other.inspect.entity(same).components[component]?.[name];
      },
    })),
  }));
}

/** A list of the entities, and the chosen one's components. */
export function createEntitiesPanel(host: InspectorHost, selection: Selection, ask: Ask): Panel {
  const filter = make('input', {
    type: 'search',
    className: 'grow',
    placeholder: 'Filter by prefab or component',
    ariaLabel: 'Filter entities',
    oninput: update,
  });
  const count = make('span', { className: 'dim' });
  const list = make('select', { size: 6, ariaLabel: 'Entities' });
  list.onchange = (): void => {
    selection.ref = Number(list.value) as Ref;
    update();
  };
  const table = new ValueTable(ask);

  function update(): void {
    const { world } = host.run.sim;
    const entities = world.inspect.entities();
    const chosen = selected(world, selection);
    const wanted = filter.value.trim().toLowerCase();
    let listed = 0;
    for (const entity of entities) {
      if (listed >= MOST_LISTED && entity !== chosen) continue;
      const text = describe(world, entity);
      if (entity !== chosen && !text.toLowerCase().includes(wanted)) continue;
      const option = list.options[listed++] ?? list.appendChild(make('option'));
      patch(option, { text, value: String(world.ref(entity)) });
    }
    list.length = listed;
    patch(list, { value: chosen === undefined ? '' : String(selection.ref) });
    patch(count, { textContent: `${listed} of ${entities.length}` });
    if (chosen !== undefined) table.show(componentsOf(world, chosen), 'It has no components.');
    else if (selection.ref !== undefined)
      table.show([], 'The chosen entity is not alive on this tick.');
    else table.show([], 'Choose an entity from the list, or pause and click it in the game.');
  }

  const bar = make('div', { className: 'bar' }, filter, count);
  return { element: make('div', { className: 'panel' }, bar, list, table.element), update };
}
