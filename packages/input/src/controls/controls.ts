import type { Actions, Input, ReadonlyWorld, Vector } from '@playhead/core';
import type { Bindings, Device } from '../bindings/bindings';
import { type ControlHelp, describeControls } from '../bindings/describe';
import { slotsOf } from '../bindings/slots';
import { Board } from '../buttons/board';
import { Gamepads, type PadListener } from '../gamepad/gamepads';
import type { MenuCommand } from '../gamepad/menu';
import { type KeyChange, KeyMap, type KeyOverrides, type KeySlot } from '../keyboard/key-map';
import { keyNameIn, learnLayout } from '../keyboard/key-name';
import { hearKeyboard } from '../keyboard/keyboard';
import { type InputLanguage, inputEnglish } from '../languages/english';
import { createTranslator } from '../languages/translator';
import { Pointer } from '../pointer/pointer';
import { TouchControls } from '../touch/touch-controls';
import type { Page } from './page';
import { sampleInput } from './sampler';

/** Where a game's controls live on the page. */
export interface ControlsOptions {
  /** The game's root: focusable and positioned. Keys are heard here, and touch buttons go in it. */
  readonly element: HTMLElement;
  /** The field that pointers act on, such as the canvas. */
  readonly surface: HTMLElement;
  /** Maps a place in the viewport to the world. */
  readonly toWorld: (clientX: number, clientY: number) => Vector;
  /** The player's keys, as `controls.overrides` once gave them. */
  readonly overrides?: KeyOverrides;
  /** The language of labels and names. English by default. */
  readonly language?: InputLanguage;
  /** @internal The index of the one gamepad to hear. By default all are heard, as one. */
  readonly pad?: number;
}

/** Every device, read as one game's actions. */
export interface Controls<A extends Actions = Actions> {
  /**
   * Set it to false while menus are up: all is released, and the touch controls hide. What is still
   * held when it turns true counts again, except the press that closed the menu.
   */
  enabled: boolean;
  /** The device last used. */
  readonly device: Device;
  /** The player's changes to the keys, to be stored. */
  readonly overrides: Record<string, string[]>;
  /**
   * The indices of the gamepads that were connected at the last `sample` or `pollMenu`.
   * @internal
   */
  readonly pads: number[];
  /** The input for the world's next tick. Call it once for each tick. A cursor is `player`'s. */
  sample(world: ReadonlyWorld, player?: number): Input<A>;
  /** Answers with a function that stops the listening. */
  onDeviceChange(listener: (device: Device) => void): () => void;
  /**
   * Hears each press on a gamepad first. Answers with a function that stops the listening.
   * @internal
   */
  onPadPress(listener: PadListener): () => void;
  /** What gamepads ask of the menus; only `pause` while enabled. Call it once for each frame. */
  pollMenu(): MenuCommand[];
  /** The actions that a device can work, in words for the player. */
  describe(device: Device): ControlHelp[];
  /** Everything that can be rebound, with its present keys. */
  keySlots(): KeySlot[];
  /**
   * Sets a slot's keys, taking them from other slots. One left with none gets a freed key, unless
   * it is `optional`. Answers with what happened to the others.
   */
  rebind(id: string, codes: readonly string[]): KeyChange[];
  resetKeys(): void;
  /** What to call a `KeyboardEvent.code`, by the player's layout and language. */
  keyName(code: string): string;
  /** Changes the language of labels and names. With none, they are English. */
  setLanguage(language?: InputLanguage): void;
  /**
   * Makes controls for one of several players. They are enabled, translated and destroyed with these.
   * @internal
   */
  fork(bindings: Bindings<A>, options?: Pick<ControlsOptions, 'overrides' | 'pad'>): Controls<A>;
  /** Removes every listener, element and style. */
  destroy(): void;
}

/** Starts listening to the keyboard, pointers, touch buttons and gamepads. */
export function createControls<A extends Actions>(
  bindings: Bindings<A>,
  options: ControlsOptions,
): Controls<A> {
  return openControls(bindings, options);
}

/** A fork stays among its `siblings` until it is destroyed. */
function openControls<A extends Actions>(
  bindings: Bindings<A>,
  { element, surface, toWorld, overrides, language, pad }: ControlsOptions,
  siblings?: Set<Controls<A>>,
): Controls<A> {
  const forks = new Set<Controls<A>>();
  const slots = bindings.list.flatMap(slotsOf);
  const view = element.ownerDocument.defaultView ?? window;
  const lifetime = new view.AbortController();
  const { signal } = lifetime;
  const page: Page = { element, surface, view, signal };
  const listeners = new Set<(device: Device) => void>();
  let device: Device = view.matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  let words = createTranslator(inputEnglish, language);

  const keys = new KeyMap(slots, overrides);
  const board = new Board(slots, use);
  // A fork starts as if behind a menu, so that the press which closed one is not the game's.
  board.isEnabled = !siblings;
  const wantsNewest = bindings.list.some(
    (each) => each.kind === 'point' && each.pointer === 'newest',
  );
  const pointer = new Pointer(page, board, wantsNewest ? 'newest' : 'first');
  const gamepads = new Gamepads(page, board, pad);
  const touch = new TouchControls(page, board, bindings.list);
  const keyboard = hearKeyboard(page, board, keys);
  learnLayout(view.navigator);
  touch.label(words);
  showTouchControls();

  function showTouchControls(): void {
    touch.show(board.isEnabled && device === 'touch');
  }

  function use(used: Device): void {
    if (used === device) return;
    device = used;
    showTouchControls();
    for (const listener of [...listeners]) listener(device);
  }

  function interrupt(): void {
    pointer.reset();
    gamepads.reset();
    board.interrupt();
  }

  /** What the player is still holding counts again. */
  function resume(): void {
    for (const source of [keyboard, gamepads, touch]) source.resume();
  }

  function notePointer({ pointerType }: PointerEvent): void {
    use(pointerType === 'mouse' ? 'keyboard' : 'touch');
  }

  function noteFocusOut({ relatedTarget }: FocusEvent): void {
    if (!element.contains(relatedTarget as Node | null)) interrupt();
  }

  element.addEventListener('pointerdown', notePointer, { signal, capture: true });
  element.addEventListener('focusout', noteFocusOut, { signal });
  element.addEventListener('focusin', resume, { signal });
  view.addEventListener('blur', interrupt, { signal });

  const controls: Controls<A> = {
    get enabled(): boolean {
      return board.isEnabled;
    },
    set enabled(isEnabled: boolean) {
      if (isEnabled === board.isEnabled) return;
      // Polled first, so that a pad's press counts on the side of the change where it was made.
      gamepads.poll();
      gamepads.reset();
      board.isEnabled = isEnabled;
      if (isEnabled) resume();
      else interrupt();
      showTouchControls();
      for (const fork of forks) fork.enabled = isEnabled;
    },
    get device(): Device {
      return device;
    },
    get overrides(): Record<string, string[]> {
      return keys.overrides;
    },
    get pads(): number[] {
      return gamepads.indices;
    },
    sample: (world, player = 0) =>
      sampleInput(
        bindings,
        { board, pointer, gamepads, touch, toWorld },
        world,
        player,
      ) as Input<A>,
    onDeviceChange(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    onPadPress(listener): () => void {
      gamepads.listeners.add(listener);
      return () => gamepads.listeners.delete(listener);
    },
    pollMenu(): MenuCommand[] {
      gamepads.poll();
      return gamepads.takeCommands();
    },
    describe: (described) => describeControls(bindings.list, described, keys, words),
    keySlots: () => keys.list(words),
    rebind: (id, codes) => keys.rebind(id, codes),
    resetKeys: () => keys.reset(),
    keyName: (code) => keyNameIn(code, words),
    setLanguage(chosen): void {
      language = chosen;
      words = createTranslator(inputEnglish, chosen);
      touch.label(words);
      for (const fork of forks) fork.setLanguage(chosen);
    },
    fork(own, options): Controls<A> {
      const fork = openControls(own, { element, surface, toWorld, language, ...options }, forks);
      fork.enabled = board.isEnabled;
      return fork;
    },
    destroy(): void {
      for (const fork of forks) fork.destroy();
      siblings?.delete(controls);
      board.isEnabled = false;
      interrupt();
      listeners.clear();
      lifetime.abort();
    },
  };
  siblings?.add(controls);
  return controls;
}
