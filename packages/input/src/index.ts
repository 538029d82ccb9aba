export {
  type Bindings,
  type BindingTable,
  type CursorBinding,
  type Device,
  defineBindings,
  type TouchStick,
  type VectorBinding,
} from './bindings/bindings';
export { type CursorReach, steadyCursor } from './bindings/steady-cursor';
export { type Controls, type ControlsOptions, createControls } from './controls/controls';
export type { PadButton } from './gamepad/layout';
export type { MenuCommand } from './gamepad/menu';
export type { KeyChange, KeyOverrides, KeySlot } from './keyboard/key-map';
export { keyName } from './keyboard/key-name';
export { chooseLanguage, type LanguageWishes } from './languages/choose-language';
export type { InputLanguage } from './languages/english';
export {
  type ByLanguage,
  fillText,
  type LocalText,
  type Phrase,
  type PhraseValues,
  type Plural,
  textIn,
} from './languages/text';
export {
  createTranslator,
  type Language,
  type StringTable,
  type Translation,
  type Translator,
} from './languages/translator';

// For the shell.

/** @internal */
export { bindingsFor, type Share, type ShareChanges } from './bindings/shares';
/** @internal */
export type { PadListener } from './gamepad/gamepads';
/** @internal */
export { inputEnglish } from './languages/english';
/** @internal */
export { inputSpanish } from './languages/spanish';
