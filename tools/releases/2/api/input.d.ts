import { Actions, Vector, ReadonlyWorld, Input } from '@playhead/core';

declare const BUTTONS: readonly ['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger', 'select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'];
declare const LEANS: {
    readonly stickLeft: {
        readonly x: -1;
        readonly y: 0;
    };
    readonly stickRight: {
        readonly x: 1;
        readonly y: 0;
    };
    readonly stickUp: {
        readonly x: 0;
        readonly y: -1;
    };
    readonly stickDown: {
        readonly x: 0;
        readonly y: 1;
    };
};
type PadButton = (typeof BUTTONS)[number] | keyof typeof LEANS;
type Stick = 'left' | 'right';
type StickAxis = `${Stick}${'X' | 'Y'}`;

type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & {
    readonly other: string;
};
type Phrase = string | Plural;
interface ByLanguage<T> {
    readonly en: T;
    readonly [code: string]: T;
}
type LocalText = string | ByLanguage<string>;
type PhraseValues = Readonly<Record<string, number | LocalText>>;
declare function textIn(text: LocalText | number, code: string): string;
declare function fillText(phrases: ByLanguage<Phrase>, values: PhraseValues): ByLanguage<string>;

declare const ICONS: {
    readonly left: readonly ['←', 'M15 4.5 7.5 12l7.5 7.5'];
    readonly right: readonly ['→', 'M9 4.5l7.5 7.5L9 19.5'];
    readonly up: readonly ['↑', 'M4.5 15.5 12 8l7.5 7.5'];
    readonly down: readonly ['↓', 'M4.5 8.5 12 16l7.5-7.5'];
    readonly jump: readonly ['', 'M12 16V4M6 9.5 12 3.5l6 6M6 20.5h12'];
    readonly dash: readonly ['', 'M14 5.5l6.5 6.5-6.5 6.5M20 12H3M5 7h4M5 17h4'];
    readonly fire: readonly ['', 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01'];
    readonly thrust: readonly ['', 'M12 2.5 18.5 16 12 13.5 5.5 16zM12 18v4M8.5 19.5v1M15.5 19.5v1'];
    readonly bolt: readonly ['', 'M13.5 2.5 5 13.5h6.5l-1 8 8.5-11h-6.5z'];
    readonly star: readonly ['', 'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z'];
    readonly rock: readonly ['', 'M9 4l8 1 4 7-3 7.5-10 .5-5-5.5 1.5-7zM14 9l2 3.5M8 14.5l2 1.5'];
    readonly reset: readonly ['', 'M4.5 13a7.7 7.7 0 1 0 2.2-6.2L4 9.5M4 4v5.5h5.5'];
    readonly cancel: readonly ['', 'M6 6l12 12M18 6 6 18'];
};
type IconName = keyof typeof ICONS;

type Device = 'keyboard' | 'touch' | 'gamepad';
type Direction = 'left' | 'right' | 'up' | 'down';
interface Ends<T> {
    readonly negative: T;
    readonly positive: T;
}
interface TouchButton {
    readonly icon: IconName | (string & {});
    readonly side: 'left' | 'middle' | 'right' | 'apart';
    readonly size?: 'normal' | 'small';
}
interface ButtonBinding {
    readonly label: LocalText;
    readonly keys?: readonly string[];
    readonly pad?: readonly PadButton[];
    readonly touch?: TouchButton;
    readonly pointer?: 'primary' | 'secondary' | 'tap';
    readonly swipe?: Direction;
    readonly onInterrupt?: boolean;
    readonly optional?: boolean;
}
interface AxisBinding {
    readonly label: LocalText;
    readonly keys?: Ends<readonly string[]>;
    readonly stick?: StickAxis;
    readonly pad?: Ends<readonly PadButton[]>;
    readonly touch?: Ends<TouchButton>;
}
interface TouchStick {
    readonly kind: 'stick' | 'dPad';
    readonly side: 'left' | 'right';
}
interface VectorBinding {
    readonly label: LocalText;
    readonly keys?: Readonly<Partial<Record<Direction, readonly string[]>>>;
    readonly stick?: Stick;
    readonly pad?: Readonly<Partial<Record<Direction, readonly PadButton[]>>>;
    readonly touch?: TouchStick;
}
interface CursorBinding {
    readonly keys?: Readonly<Partial<Record<Direction, readonly string[]>>>;
    readonly stick?: Stick;
    readonly pad?: Readonly<Partial<Record<Direction, readonly PadButton[]>>>;
    readonly move: (point: Vector, direction: Vector, dt: number, world: ReadonlyWorld) => Vector;
}
interface PointBinding {
    readonly label: LocalText;
    readonly pointer?: 'position' | 'newest';
    readonly cursor?: CursorBinding;
}
interface BindingByKind {
    button: ButtonBinding;
    axis: AxisBinding;
    point: PointBinding;
    vector: VectorBinding;
}
type BindingTable<A extends Actions = Actions> = {
    readonly [Name in keyof A]?: BindingByKind[A[Name]['kind']];
};
interface Bindings<A extends Actions = Actions> {
    readonly actions: A;
    readonly list: readonly BoundAction[];
}
type BoundAction = {
    readonly name: string;
    readonly label: string;
    readonly text?: LocalText;
} & (({
    readonly kind: 'button';
} & Omit<ButtonBinding, 'label'>) | ({
    readonly kind: 'axis';
} & Omit<AxisBinding, 'label'>) | ({
    readonly kind: 'point';
} & Omit<PointBinding, 'label'>) | ({
    readonly kind: 'vector';
} & Omit<VectorBinding, 'label'>));
declare function defineBindings<A extends Actions>(actions: A, table: BindingTable<NoInfer<A>>): Bindings<A>;

type CursorReach = Readonly<Partial<Vector>>;
declare function steadyCursor(speed: number, { x, y }: CursorReach): CursorBinding;

type StringTable = Readonly<Record<string, Phrase>>;
type Translation<Table extends StringTable> = {
    readonly [Key in keyof Table]: Phrase;
};
interface Language<Table extends StringTable> {
    readonly code: string;
    readonly name: string;
    readonly strings: Translation<Table>;
}
type NamesIn<P> = P extends Plural ? 'count' | NamesIn<P['other']> : P extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type ValuesFor<P> = [NamesIn<P>] extends [never] ? [] : [values: {
    readonly [Name in NamesIn<P>]: Name extends 'count' ? number : number | LocalText;
}];
interface Translator<Table extends StringTable> {
    <Key extends keyof Table>(key: Key, ...values: ValuesFor<Table[Key]>): string;
    readonly code: string;
    text(text: LocalText | number): string;
}
declare function createTranslator<Table extends StringTable>(english: Table, language?: Language<NoInfer<Table>>): Translator<Table>;

declare const inputEnglish: {
    readonly 'key.Space': 'Space';
    readonly 'key.Enter': 'Enter';
    readonly 'key.Escape': 'Esc';
    readonly 'key.Tab': 'Tab';
    readonly 'key.Backspace': 'Backspace';
    readonly 'key.Shift': 'Shift';
    readonly 'key.Control': 'Control';
    readonly 'key.Alt': 'Alt';
    readonly 'key.Meta': 'Meta';
    readonly 'key.CapsLock': 'Caps Lock';
    readonly 'key.NumLock': 'Num Lock';
    readonly 'key.ScrollLock': 'Scroll Lock';
    readonly 'key.Insert': 'Insert';
    readonly 'key.Delete': 'Delete';
    readonly 'key.Home': 'Home';
    readonly 'key.End': 'End';
    readonly 'key.PageUp': 'Page Up';
    readonly 'key.PageDown': 'Page Down';
    readonly 'key.PrintScreen': 'Print Screen';
    readonly 'key.Pause': 'Pause';
    readonly 'key.ContextMenu': 'Context Menu';
    readonly 'key.Add': 'Add';
    readonly 'key.Subtract': 'Subtract';
    readonly 'key.Multiply': 'Multiply';
    readonly 'key.Divide': 'Divide';
    readonly 'key.Decimal': 'Decimal';
    readonly numpad: 'Numpad {key}';
    readonly 'pad.a': 'A';
    readonly 'pad.b': 'B';
    readonly 'pad.x': 'X';
    readonly 'pad.y': 'Y';
    readonly 'pad.leftBumper': 'LB';
    readonly 'pad.rightBumper': 'RB';
    readonly 'pad.leftTrigger': 'LT';
    readonly 'pad.rightTrigger': 'RT';
    readonly 'pad.select': 'Select';
    readonly 'pad.start': 'Start';
    readonly 'pad.leftStick': 'Left stick press';
    readonly 'pad.rightStick': 'Right stick press';
    readonly 'pad.up': 'D-pad up';
    readonly 'pad.down': 'D-pad down';
    readonly 'pad.left': 'D-pad left';
    readonly 'pad.right': 'D-pad right';
    readonly 'pad.stickUp': 'Stick up';
    readonly 'pad.stickDown': 'Stick down';
    readonly 'pad.stickLeft': 'Stick left';
    readonly 'pad.stickRight': 'Stick right';
    readonly dPad: 'D-pad';
    readonly 'stick.left': 'Left stick';
    readonly 'stick.right': 'Right stick';
    readonly 'mouse.position': 'Mouse';
    readonly 'mouse.primary': 'Left button';
    readonly 'mouse.secondary': 'Right button';
    readonly 'mouse.tap': 'Click';
    readonly 'finger.position': 'Finger';
    readonly 'finger.primary': 'Touch';
    readonly 'finger.tap': 'Tap';
    readonly 'swipe.left': 'Swipe left';
    readonly 'swipe.right': 'Swipe right';
    readonly 'swipe.up': 'Swipe up';
    readonly 'swipe.down': 'Swipe down';
    readonly touchButton: '{action} button';
    readonly 'way.left': '{action} left';
    readonly 'way.right': '{action} right';
    readonly 'way.up': '{action} up';
    readonly 'way.down': '{action} down';
};
type InputLanguage = Language<typeof inputEnglish>;

type KeyOverrides = Readonly<Record<string, readonly string[]>>;
interface KeySlot {
    readonly id: string;
    readonly label: string;
    readonly keys: string[];
}
interface KeyChange {
    readonly id: string;
    readonly lost: string[];
    readonly given?: string;
}

interface ControlHelp {
    readonly label: string;
    readonly controls: string[];
    readonly optional?: true;
}

type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back' | 'pause';

interface ControlsOptions {
    readonly element: HTMLElement;
    readonly surface: HTMLElement;
    readonly toWorld: (clientX: number, clientY: number) => Vector;
    readonly overrides?: KeyOverrides;
    readonly language?: InputLanguage;
}
interface Controls<A extends Actions = Actions> {
    enabled: boolean;
    readonly device: Device;
    readonly overrides: Record<string, string[]>;
    sample(world: ReadonlyWorld, player?: number): Input<A>;
    onDeviceChange(listener: (device: Device) => void): () => void;
    pollMenu(): MenuCommand[];
    describe(device: Device): ControlHelp[];
    keySlots(): KeySlot[];
    rebind(id: string, codes: readonly string[]): KeyChange[];
    resetKeys(): void;
    keyName(code: string): string;
    setLanguage(language?: InputLanguage): void;
    destroy(): void;
}
declare function createControls<A extends Actions>(bindings: Bindings<A>, options: ControlsOptions): Controls<A>;

declare function keyName(code: string): string;

interface LanguageWishes {
    readonly search?: string;
    readonly stored?: string | null;
    readonly browser?: readonly string[];
}
declare function chooseLanguage(offered: readonly string[], { search, stored, browser }: LanguageWishes): string;

export { type BindingTable, type Bindings, type ByLanguage, type Controls, type ControlsOptions, type CursorBinding, type CursorReach, type Device, type InputLanguage, type KeyChange, type KeyOverrides, type KeySlot, type Language, type LanguageWishes, type LocalText, type MenuCommand, type PadButton, type Phrase, type PhraseValues, type Plural, type StringTable, type TouchStick, type Translation, type Translator, type VectorBinding, chooseLanguage, createControls, createTranslator, defineBindings, fillText, keyName, steadyCursor, textIn };
