import type { Actions, Input, ReadonlyWorld, Vector } from '@playhead/core';
import type { Bindings, Device } from '../bindings/bindings';
import { type ControlHelp, describeControls } from '../bindings/describe';
import { slotsOf } from '../bindings/slots';
import { Board } from '../buttons/board';
import { Gamepads } from '../gamepad/gamepads';
import type { MenuCommand } from '../gamepad/menu';
import { KeyMap, type KeyOverrides, type KeySlot } from '../keyboard/key-map';
import { keyNameIn, learnLayout } from '../keyboard/key-name';
import { hearKeyboard } from '../keyboard/keyboard';
import { type InputLanguage, inputEnglish } from '../languages/english';
import { createTranslator } from '../languages/translator';
import { Pointer } from '../pointer/pointer';
import { TouchButtons } from '../touch/touch-buttons';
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
}

/** Every device, read as one game's actions. */
export interface Controls<A extends Actions = Actions> {
  /** Set it to false while menus are up: all is released, and the touch buttons hide. */
  enabled: boolean;
  /** The device last used. */
  readonly device: Device;
  /** The player's changes to the keys, to be stored. */
  readonly overrides: Record<string, string[]>;
  /** The input for the world's next tick. Call it once for each tick. */
  sample(world: ReadonlyWorld): Input<A>;
  /** Answers with a function that stops the listening. */
  onDeviceChange(listener: (device: Device) => void): () => void;
  /** What gamepads ask of the menus; only `pause` while enabled. Call it once for each frame. */
  pollMenu(): MenuCommand[];
  /** The actions that a device can work, in words for the player. */
  describe(device: Device): ControlHelp[];
  /** Everything that can be rebound, with its present keys. */
  keySlots(): KeySlot[];
  /** Sets a slot's keys, taking them from other slots. One left with none gets a freed key. */
  rebind(id: string, codes: readonly string[]): void;
  resetKeys(): void;
  /** What to call a `KeyboardEvent.code`, by the player's layout and language. */
  keyName(code: string): string;
  /** Changes the language of labels and names. With none, they are English. */
  setLanguage(language?: InputLanguage): void;
  /** Removes every listener, element and style. */
  destroy(): void;
}

/** Starts listening to the keyboard, pointers, touch buttons and gamepads. */
export function createControls<A extends Actions>(
  bindings: Bindings<A>,
  { element, surface, toWorld, overrides, language }: ControlsOptions,
): Controls<A> {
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
  const wantsNewest = bindings.list.some(
    (each) => each.kind === 'point' && each.pointer === 'newest',
  );
  const pointer = new Pointer(page, board, wantsNewest ? 'newest' : 'first');
  const gamepads = new Gamepads(page, board);
  const touchButtons = new TouchButtons(page, board);
  hearKeyboard(page, board, keys);
  learnLayout(view.navigator);
  touchButtons.label(words);
  showTouchButtons();

  function showTouchButtons(): void {
    touchButtons.show(board.isEnabled && device === 'touch');
  }

  function use(used: Device): void {
    if (used === device) return;
    device = used;
    showTouchButtons();
    for (const listener of [...listeners]) listener(device);
  }

  function interrupt(): void {
    for (const source of [touchButtons, pointer, gamepads]) source.reset();
    board.interrupt();
  }

  function notePointer({ pointerType }: PointerEvent): void {
    use(pointerType === 'mouse' ? 'keyboard' : 'touch');
  }

  function noteFocusOut({ relatedTarget }: FocusEvent): void {
    if (!element.contains(relatedTarget as Node | null)) interrupt();
  }

  element.addEventListener('pointerdown', notePointer, { signal, capture: true });
  element.addEventListener('focusout', noteFocusOut, { signal });
  view.addEventListener('blur', interrupt, { signal });

  return {
    get enabled(): boolean {
      return board.isEnabled;
    },
    set enabled(isEnabled: boolean) {
      if (isEnabled === board.isEnabled) return;
      // Polled first, so that a pad button that is down already doesn't cross the change.
      gamepads.poll();
      gamepads.reset();
      board.isEnabled = isEnabled;
      if (!isEnabled) interrupt();
      showTouchButtons();
    },
    get device(): Device {
      return device;
    },
    get overrides(): Record<string, string[]> {
      return keys.overrides;
    },
    sample: (world) =>
      sampleInput(bindings, { board, pointer, gamepads, toWorld }, world) as Input<A>,
    onDeviceChange(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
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
      words = createTranslator(inputEnglish, chosen);
      touchButtons.label(words);
    },
    destroy(): void {
      board.isEnabled = false;
      interrupt();
      listeners.clear();
      lifetime.abort();
    },
  };
}
