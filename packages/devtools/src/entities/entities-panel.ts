import { type Entity, Position, type ReadonlyWorld, type Ref } from '@playhead/core';
import { filterBox, make, matches, patch } from '../dom/element';
import { createSplitter } from '../dom/splitter';
import type { Panel, Tools } from '../inspector/panel';
import { groupsOf } from '../state/state-panel';
import { ValueTable } from '../state/value-table';
import { EntityNames } from './names';

const MOST_LISTED = 200;

/** The chosen entity. A `Ref` still means the same one after a rewind or a reload. */
export interface Selection {
  ref: Ref | undefined;
}

export function selected(world: ReadonlyWorld, { ref }: Selection): Entity | undefined {
  return ref === undefined ? undefined : world.deref(ref);
}

function placeOf(world: ReadonlyWorld, entity: Entity): string {
  if (!world.has(entity, Position)) return '';
  const { x, y } = world.get(entity, Position);
  return `${Math.round(x)}, ${Math.round(y)}`;
}

/** A list of the entities, and the chosen one's components. */
export function createEntitiesPanel(tools: Tools, selection: Selection): Panel {
  const filter = filterBox('Filter entities', 'Filter by name or component', update);
  const count = make('span', { className: 'dim' });
  const list = make('select', { size: 6, ariaLabel: 'Entities' });
  list.onchange = (): void => {
    selection.ref = Number(list.value) as Ref;
    update();
  };
  const table = new ValueTable(tools);
  const element = make('div', { className: 'panel' });
  const splitter = createSplitter({
    label: 'Resize the list of entities',
    edge: 'bottom',
    pane: list,
    container: element,
    least: 44,
    sizes: tools.arrangement.sizes,
    variable: '--list',
  });
  element.append(make('div', { className: 'bar' }, filter, count), list, splitter, table.element);

  function listEntities(world: ReadonlyWorld, chosen: Entity | undefined): void {
    const names = new EntityNames(world);
    let listed = 0;
    for (const entity of names.entities) {
      if (listed >= MOST_LISTED && entity !== chosen) continue;
      const { isAsleep, components } = world.inspect.entity(entity);
      const text = `${names.of(entity)} #${entity}`;
      const state = isAsleep ? 'asleep' : '';
      const all = [text, state, ...Object.keys(components)].join(' ');
      if (entity !== chosen && !matches(all, filter.value)) continue;
      const option = list.options[listed++] ?? list.appendChild(make('option'));
      patch(option, { text, value: String(world.ref(entity)) });
      patch(option.dataset, { place: state || placeOf(world, entity) });
    }
    list.length = listed;
    patch(list, { value: chosen === undefined ? '' : String(selection.ref) });
    patch(count, { textContent: `${listed} of ${names.entities.length}` });
  }

  function update(): void {
    const { world } = tools.host.run.sim;
    const chosen = selected(world, selection);
    listEntities(world, chosen);
    if (chosen !== undefined) {
      const { components } = world.inspect.entity(chosen);
      table.show(groupsOf(components, selection.ref), 'It has no components.');
    } else if (selection.ref !== undefined)
      table.show([], 'The chosen entity is not alive on this tick.');
    else table.show([], 'Choose an entity from the list, or pause and click it in the game.');
  }

  return { element, update };
}
