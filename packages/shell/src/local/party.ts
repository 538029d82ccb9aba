import type { Input, ReadonlyWorld } from '@playhead/core';
import {
  bindingsFor,
  type Controls,
  defineBindings,
  type KeyOverrides,
  type PadButton,
} from '@playhead/input';
import * as v from 'valibot';
import type { ControlsHelp } from '../api/players';
import type { Shell } from '../api/shell';
import type { Store } from '../api/store';
import { isPresent, type Lineup, type PlayerDevice } from './lineup';

/** How `localPlay` shares out the keyboard and the mouse. */
export interface LocalPlayOptions {
  /** Whether the mouse alone is enough to play with, so that a player can join with it. */
  readonly mouse?: boolean;
  /** Key codes by slot id, where the keys that a half is given by default don't suit. */
  readonly leftKeys?: KeyOverrides;
  readonly rightKeys?: KeyOverrides;
}

export const HALVES = ['leftKeys', 'rightKeys'] as const;
export type Half = (typeof HALVES)[number];

/** Pad buttons by the name of an action. */
export type PadButtons = Readonly<Record<string, readonly PadButton[]>>;

const names = v.record(v.string(), v.array(v.string()));
const schema = v.object({
  /** That of the last run, for Continue. */
  lineup: v.array(v.nullable(v.union([v.picklist([...HALVES, 'mouse']), v.number()]))),
  /** By half. */
  keys: v.record(v.string(), names),
  /** By player, since a pad's index changes from one visit to the next. */
  buttons: v.record(v.string(), names),
});

/** The people at this screen: who plays with what, and each one's controls. */
export class Party {
  private readonly store: Store<v.InferOutput<typeof schema>>;
  private readonly forks = new Map<string, Controls>();
  private seated: Lineup;

  constructor(
    readonly shell: Shell,
    readonly options: LocalPlayOptions,
  ) {
    const initial = { lineup: [], keys: {}, buttons: {} };
    this.store = shell.store({ name: 'playhead.localPlay', schema, initial });
    this.seated = this.store.read().lineup;
  }

  get bindings(): NonNullable<Shell['options']['bindings']> {
    return this.shell.options.bindings ?? defineBindings({}, {});
  }

  get lineup(): Lineup {
    return this.seated;
  }

  set lineup(lineup: Lineup) {
    this.seated = lineup;
    this.store.update((stored) => ({ ...stored, lineup: [...lineup] }));
  }

  /** Each player's input. One who has nothing to play with is at rest. */
  sample(world: ReadonlyWorld): Input[] {
    const { pads } = this.shell.controls;
    return Array.from({ length: world.players }, (_, player) => {
      const device = this.seated[player] ?? null;
      if (device === null || !isPresent(device, pads)) return {};
      return this.controlsOf(device, player).sample(world, player);
    });
  }

  /** Only a pad's controls depend on whose it is. */
  controlsOf(device: PlayerDevice, player = 0): Controls {
    const name = typeof device === 'number' ? `${device} ${player}` : device;
    const controls = this.forks.get(name) ?? this.fork(device, player);
    this.forks.set(name, controls);
    return controls;
  }

  describe(device: PlayerDevice | null, player: number): ControlsHelp {
    if (device === null) return [];
    const kind = typeof device === 'number' ? 'gamepad' : 'keyboard';
    return this.controlsOf(device, player).describe(kind);
  }

  storeKeys(half: Half): void {
    const { overrides } = this.controlsOf(half);
    this.store.update((stored) => ({ ...stored, keys: { ...stored.keys, [half]: overrides } }));
  }

  /** A player's changes to the buttons of a pad. */
  buttonsOf(player: number): PadButtons {
    return (this.store.read().buttons[player] ?? {}) as PadButtons;
  }

  storeButtons(player: number, buttons: PadButtons): void {
    const own = buttons as Record<string, PadButton[]>;
    this.store.update((stored) => ({ ...stored, buttons: { ...stored.buttons, [player]: own } }));
    this.release();
  }

  /** Starts listening to everyone's devices, so that no press before the first tick is lost. */
  listen(): void {
    for (const [player, device] of this.seated.entries()) {
      if (device !== null) this.controlsOf(device, player);
    }
  }

  /** Stops listening to everyone's devices, until they are next asked for. */
  release(): void {
    for (const controls of this.forks.values()) controls.destroy();
    this.forks.clear();
  }

  private fork(device: PlayerDevice, player: number): Controls {
    const { controls } = this.shell;
    if (typeof device === 'number') {
      const gamepad = this.buttonsOf(player);
      return controls.fork(bindingsFor(this.bindings, 'gamepad', { gamepad }), { pad: device });
    }
    const overrides = this.store.read().keys[device];
    return controls.fork(bindingsFor(this.bindings, device, this.options), { overrides });
  }
}
