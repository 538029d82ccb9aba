export {
  type AxisBinding,
  type Bindings,
  type BindingTable,
  type ButtonBinding,
  type CursorBinding,
  type Device,
  defineBindings,
  type PointBinding,
  type TouchButton,
} from './bindings/bindings';
export type { ControlHelp } from './bindings/describe';
export { type CursorReach, steadyCursor } from './bindings/steady-cursor';
export { type Controls, type ControlsOptions, createControls } from './controls/controls';
export type { PadButton } from './gamepad/layout';
export type { MenuCommand } from './gamepad/menu';
export type { KeyOverrides, KeySlot } from './keyboard/key-map';
export { keyName } from './keyboard/key-name';
export type { IconName } from './touch/icons';
