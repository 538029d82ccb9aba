import { defineResource } from '../../kernel/state/resource';
import type { ReadonlyWorld, World } from '../../kernel/world/world';

/** How one mode behaves. */
export interface ModeOptions {
  /** Stops game time. Timers wait, and only systems that name such a mode in `inMode` run. */
  readonly stopsTime?: boolean;
}

/** One of the states that a game can be in, such as the overworld or a dungeon. */
export interface Mode<Name extends string = string> {
  readonly name: Name;
  /** The name of its group, and that of the group's first mode. */
  readonly group: { readonly name: string; readonly first: Name };
  readonly stopsTime: boolean;
}

/** A group of modes, by name. A run is always in exactly one mode of each group. */
export type Modes<Name extends string = string> = Readonly<Record<Name, Mode<Name>>>;

export interface GroupState {
  current: string;
  stopsTime: boolean;
  /** The mode to change to when this tick ends, or `''`. */
  next: string;
}

/** By the group's name. */
export const ActiveModes = defineResource<Record<string, GroupState | undefined>>(
  'ActiveModes',
  {},
);

/** Defines a group of modes, in the first of which a run starts. List `modes(group)` as a plugin. */
export function defineModes<Name extends string>(
  name: string,
  modes: Readonly<Record<Name, ModeOptions>>,
): Modes<Name> {
  const names = Object.keys(modes) as Name[];
  if (names.length === 0) throw new Error(`${name} needs one mode at least`);
  const group = { name, first: names[0] };
  return Object.fromEntries(
    names.map((mode) => [mode, { name: mode, group, stopsTime: modes[mode].stopsTime ?? false }]),
  ) as Modes<Name>;
}

export function groupOf<Name extends string>(modes: Modes<Name>): Mode<Name>['group'] {
  return Object.values<Mode<Name>>(modes)[0].group;
}

export function currentIn(world: ReadonlyWorld, group: Mode['group']): string {
  return world.resource(ActiveModes)[group.name]?.current ?? group.first;
}

/** The name of the mode that the run is in, of one group. */
export function modeOf<Name extends string>(world: ReadonlyWorld, modes: Modes<Name>): Name {
  return currentIn(world, groupOf(modes)) as Name;
}

/**
 * Changes to a mode when this tick ends. Of several calls in a tick the last counts. Changing to the
 * current mode leaves it and enters it again.
 */
export function setMode(world: World, { name, group }: Mode): void {
  const state: GroupState | undefined = world.resource(ActiveModes)[group.name];
  if (!state) throw new Error(`Add modes(${group.name}) to the game's plugins`);
  state.next = name;
}
