export {
  type Bindings,
  type CursorBinding,
  type Device,
  defineBindings,
} from './bindings/bindings';
export { steadyCursor } from './bindings/steady-cursor';
export { type Controls, createControls } from './controls/controls';
export type { MenuCommand } from './gamepad/menu';
export type { KeyOverrides } from './keyboard/key-map';
export { keyName } from './keyboard/key-name';
