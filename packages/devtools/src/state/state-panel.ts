import type { ReadonlyWorld, Sim } from '@playhead/core';
import { make } from '../dom/element';
import type { InspectorHost } from '../host/host';
import type { Panel } from '../inspector/panel';
import { type Ask, type Group, ValueTable } from './value-table';
import { leavesOf, valueAt } from './values';

const DEPTH = 3;
const WIDEST = 32;
const MOST_ROWS = 48;
const MOST_EVENTS_OF_A_KIND = 5;

function groupOf(name: string, value: unknown, read?: (world: ReadonlyWorld) => unknown): Group {
  const rows = leavesOf(value, DEPTH, WIDEST)
    .slice(0, MOST_ROWS)
    .map(([path, leaf]) => ({
      name: path.join('.') || 'value',
      value: leaf,
      watch:
        read && !(leaf instanceof Object)
          ? (world: ReadonlyWorld) => valueAt(read(world), path)
          : undefined,
    }));
  return { name, rows };
}

function inputOf({ game, world }: Sim, player: number): Group {
  const input = world.inputOf(player);
  const values = Object.entries(game.actions).map(([name, action]) => {
    // Actions are known by identity, so the reader for its kind takes the action itself.
    const read = input[action.kind === 'button' ? 'held' : action.kind];
    return [name, Reflect.apply(read, input, [action])];
  });
  const name = world.players === 1 ? 'input' : `input of player ${player}`;
  return groupOf(name, Object.fromEntries(values));
}

/** The status and every resource. */
export function createStatePanel(host: InspectorHost, ask: Ask): Panel {
  const table = new ValueTable(ask);
  return {
    element: make('div', { className: 'panel' }, table.element),
    update(): void {
      const { game, world } = host.run.sim;
      const resources = Object.entries(world.inspect.resources()).map(([name, value]) =>
        groupOf(name, value, (other) => other.inspect.resources()[name]),
      );
      table.show([groupOf('status', game.status(world), game.status), ...resources]);
    },
  };
}

/** Each player's input and the events of the tick on screen. */
export function createTickPanel(host: InspectorHost, ask: Ask): Panel {
  const table = new ValueTable(ask);
  return {
    element: make('div', { className: 'panel' }, table.element),
    update(): void {
      const { sim } = host.run;
      const events = sim.world.inspect.eventTypes().flatMap((type) => {
        const payloads = sim.world.events(type);
        const count = (index: number): string =>
          payloads.length > 1 ? ` ${index + 1} of ${payloads.length}` : '';
        return payloads
          .slice(0, MOST_EVENTS_OF_A_KIND)
          .map((payload, index) => groupOf(type.name + count(index), payload));
      });
      const inputs = Array.from({ length: sim.world.players }, (_, player) => inputOf(sim, player));
      table.show([...inputs, ...events]);
    },
  };
}
