import type { Sim } from '@playhead/core';
import type { Panel, Tools } from '../inspector/panel';
import { inReadingOrder, originOf } from './origin';
import { type Group, ValueTable } from './value-table';

const MOST_EVENTS_OF_A_KIND = 5;

function inputOf({ game, world }: Sim, player: number): Group {
  const input = world.inputOf(player);
  const values = Object.entries(game.actions).map(([name, action]) => {
    // Actions are known by identity, so the reader for its kind takes the action itself.
    const read = input[action.kind === 'button' ? 'held' : action.kind];
    return [name, Reflect.apply(read, input, [action])];
  });
  const name = world.players === 1 ? 'input' : `input of player ${player}`;
  return { name, value: Object.fromEntries(values) };
}

/** Components or resources as groups, with the game's own first. */
export function groupsOf(values: Readonly<Record<string, object>>, owner: Group['owner']): Group[] {
  return inReadingOrder(Object.keys(values)).map((name) => ({
    name,
    value: values[name],
    owner,
    isEngine: originOf(name) === 'engine',
  }));
}

/** The status and every resource. */
export function createStatePanel(tools: Tools): Panel {
  const table = new ValueTable(tools);
  return {
    element: table.element,
    update(): void {
      const { game, world } = tools.host.run.sim;
      table.show([
        { name: 'status', value: game.status(world), owner: 'status' },
        ...groupsOf(world.inspect.resources(), 'resource'),
      ]);
    },
  };
}

/** Each player's input and the events of the tick on screen. */
export function createTickPanel(tools: Tools): Panel {
  const table = new ValueTable(tools);
  return {
    element: table.element,
    update(): void {
      const { sim } = tools.host.run;
      const events = sim.world.inspect.eventTypes().flatMap((type) => {
        const payloads = sim.world.events(type);
        const count = (index: number): string =>
          payloads.length > 1 ? ` ${index + 1} of ${payloads.length}` : '';
        return payloads
          .slice(0, MOST_EVENTS_OF_A_KIND)
          .map((value, index) => ({ name: type.name + count(index), value }));
      });
      const inputs = Array.from({ length: sim.world.players }, (_, player) => inputOf(sim, player));
      table.show([...inputs, ...events]);
    },
  };
}
