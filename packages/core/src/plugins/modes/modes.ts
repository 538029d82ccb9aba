import { defineComponent, type FilledComponent } from '../../kernel/component/component';
import { list, text } from '../../kernel/component/field';
import { defineEvent } from '../../kernel/event/event';
import type { Plugin, System } from '../../kernel/schedule/schedule';
import { unknownName } from '../../kernel/state/plain-data';
import type { Kernel } from '../../kernel/world/kernel';
import type { World } from '../../kernel/world/world';
import { ActiveModes, type GroupState, groupOf, type Mode, type Modes } from './mode';

/** What runs when a mode begins and ends, by the mode's name. */
export interface ModeSystems<Name extends string = string> {
  readonly enter?: Readonly<Partial<Record<Name, readonly System[]>>>;
  readonly exit?: Readonly<Partial<Record<Name, readonly System[]>>>;
}

/** The run changed modes at the end of this tick. It is for views: systems use `enter` and `exit`. */
export const ModeChanged = defineEvent<{ group: string; from: string; to: string }>('ModeChanged');

const BelongsTo = defineComponent('BelongsTo', { modes: list(text()) });

function fullName({ group, name }: Mode): string {
  return `${group.name}.${name}`;
}

/** A part for an entity that is despawned when the run leaves a mode, unless for another one listed. */
export function belongsTo(...modes: [Mode, ...Mode[]]): FilledComponent {
  return BelongsTo({ modes: modes.map(fullName) });
}

function despawnBelongings(world: World, from: Mode, to: Mode): void {
  // A query would miss those that are asleep.
  for (const entity of world.inspect.entities()) {
    if (!world.has(entity, BelongsTo)) continue;
    const owners = world.store(BelongsTo).modes[entity];
    const stays = to !== from && owners.includes(fullName(to));
    if (owners.includes(fullName(from)) && !stays) world.despawn(entity);
  }
}

/** Keeps track of a group of modes, and makes the changes that `setMode` asks for. */
export function modes<Name extends string>(
  group: Modes<Name>,
  { enter, exit }: ModeSystems<NoInfer<Name>> = {},
): Plugin {
  const { name, first } = groupOf(group);

  function modeNamed(mode: string): Mode<Name> {
    if (!Object.hasOwn(group, mode)) throw unknownName(`mode of ${name}:`, mode, group);
    return group[mode as Name];
  }
  for (const mode of Object.keys({ ...enter, ...exit })) modeNamed(mode);

  /** It runs in each tick too, for a save from before the game had this group. */
  function trackModes(world: World): GroupState {
    const active: Record<string, GroupState | undefined> = world.resource(ActiveModes);
    active[name] ??= { current: first, stopsTime: false, next: '' };
    return active[name];
  }

  function changeModes(world: World): void {
    const kernel = world as Kernel;
    const state = trackModes(world);
    const from = modeNamed(state.current);
    const isStart = world.tick === 0;
    if (state.next !== '' || isStart) {
      const to = modeNamed(state.next || first);
      state.next = '';
      if (!isStart) {
        for (const system of exit?.[from.name] ?? []) kernel.runSystem(system);
        despawnBelongings(world, from, to);
        world.emit(ModeChanged, { group: name, from: from.name, to: to.name });
      }
      state.current = to.name;
      for (const system of enter?.[to.name] ?? []) kernel.runSystem(system);
    }
    state.stopsTime = modeNamed(state.current).stopsTime;
    const groups = Object.values(world.resource(ActiveModes));
    kernel.clock.willStop = groups.some((each) => each?.stopsTime);
  }

  return {
    name: `modes ${name}`,
    setup: trackModes,
    systems: { prepare: [trackModes] },
    finish: changeModes,
  };
}
