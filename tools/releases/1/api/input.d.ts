import { Actions, Vector, ReadonlyWorld, Input } from '@playhead/core';
declare const BUTTON_NAMES: {
    readonly a: 'A';
    readonly b: 'B';
    readonly x: 'X';
    readonly y: 'Y';
    readonly leftBumper: 'LB';
    readonly rightBumper: 'RB';
    readonly leftTrigger: 'LT';
    readonly rightTrigger: 'RT';
    readonly select: 'Select';
    readonly start: 'Start';
    readonly leftStick: 'Left stick press';
    readonly rightStick: 'Right stick press';
    readonly up: 'D-pad up';
    readonly down: 'D-pad down';
    readonly left: 'D-pad left';
    readonly right: 'D-pad right';
};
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
type PadButton = keyof typeof BUTTON_NAMES | keyof typeof LEANS;
type Stick = 'left' | 'right';
type StickAxis = `${Stick}${'X' | 'Y'}`;
declare const ICONS: {
    readonly left: readonly [
        '←',
        'M15 4.5 7.5 12l7.5 7.5'
    ];
    readonly right: readonly [
        '→',
        'M9 4.5l7.5 7.5L9 19.5'
    ];
    readonly up: readonly [
        '↑',
        'M4.5 15.5 12 8l7.5 7.5'
    ];
    readonly down: readonly [
        '↓',
        'M4.5 8.5 12 16l7.5-7.5'
    ];
    readonly jump: readonly [
        '',
        'M12 16V4M6 9.5 12 3.5l6 6M6 20.5h12'
    ];
    readonly dash: readonly [
        '',
        'M14 5.5l6.5 6.5-6.5 6.5M20 12H3M5 7h4M5 17h4'
    ];
    readonly fire: readonly [
        '',
        'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01'
    ];
    readonly thrust: readonly [
        '',
        'M12 2.5 18.5 16 12 13.5 5.5 16zM12 18v4M8.5 19.5v1M15.5 19.5v1'
    ];
    readonly bolt: readonly [
        '',
        'M13.5 2.5 5 13.5h6.5l-1 8 8.5-11h-6.5z'
    ];
    readonly star: readonly [
        '',
        'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z'
    ];
    readonly rock: readonly [
        '',
        'M9 4l8 1 4 7-3 7.5-10 .5-5-5.5 1.5-7zM14 9l2 3.5M8 14.5l2 1.5'
    ];
    readonly reset: readonly [
        '',
        'M4.5 13a7.7 7.7 0 1 0 2.2-6.2L4 9.5M4 4v5.5h5.5'
    ];
    readonly cancel: readonly [
        '',
        'M6 6l12 12M18 6 6 18'
    ];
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
    readonly label: string;
    readonly keys?: readonly string[];
    readonly pad?: readonly PadButton[];
    readonly touch?: TouchButton;
    readonly pointer?: 'primary' | 'secondary' | 'tap';
    readonly swipe?: Direction;
    readonly onInterrupt?: boolean;
}
interface AxisBinding {
    readonly label: string;
    readonly keys?: Ends<readonly string[]>;
    readonly stick?: StickAxis;
    readonly pad?: Ends<readonly PadButton[]>;
    readonly touch?: Ends<TouchButton>;
}
interface CursorBinding {
    readonly keys?: Readonly<Partial<Record<Direction, readonly string[]>>>;
    readonly stick?: Stick;
    readonly pad?: Readonly<Partial<Record<Direction, readonly PadButton[]>>>;
    readonly move: (point: Vector, direction: Vector, dt: number, world: ReadonlyWorld) => Vector;
}
interface PointBinding {
    readonly label: string;
    readonly pointer?: 'position' | 'newest';
    readonly cursor?: CursorBinding;
}
interface BindingByKind {
    button: ButtonBinding;
    axis: AxisBinding;
    point: PointBinding;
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
} & (({
    readonly kind: 'button';
} & ButtonBinding) | ({
    readonly kind: 'axis';
} & AxisBinding) | ({
    readonly kind: 'point';
} & PointBinding));
declare function defineBindings<A extends Actions>(actions: A, table: BindingTable<NoInfer<A>>): Bindings<A>;
type CursorReach = Readonly<Partial<Vector>>;
declare function steadyCursor(speed: number, { x, y }: CursorReach): CursorBinding;
type KeyOverrides = Readonly<Record<string, readonly string[]>>;
interface KeySlot {
    readonly id: string;
    readonly label: string;
    readonly keys: string[];
}
interface ControlHelp {
    readonly label: string;
    readonly controls: string[];
}
type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back' | 'pause';
interface ControlsOptions {
    readonly element: HTMLElement;
    readonly surface: HTMLElement;
    readonly toWorld: (clientX: number, clientY: number) => Vector;
    readonly overrides?: KeyOverrides;
}
interface Controls<A extends Actions = Actions> {
    enabled: boolean;
    readonly device: Device;
    readonly overrides: Record<string, string[]>;
    sample(world: ReadonlyWorld): Input<A>;
    onDeviceChange(listener: (device: Device) => void): () => void;
    pollMenu(): MenuCommand[];
    describe(device: Device): ControlHelp[];
    keySlots(): KeySlot[];
    rebind(id: string, codes: readonly string[]): void;
    resetKeys(): void;
    destroy(): void;
}
declare function createControls<A extends Actions>(bindings: Bindings<A>, { element, surface, toWorld, overrides }: ControlsOptions): Controls<A>;
declare function keyName(code: string): string;
export { type Bindings, type Controls, type CursorBinding, type Device, type KeyOverrides, type MenuCommand, createControls, defineBindings, keyName, steadyCursor };
