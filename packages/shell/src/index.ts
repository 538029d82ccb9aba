export type { Extension, Hooks, MenuEdit, MountOptions, NextRun } from './api/options';
export type {
  MenuControl,
  MenuEntry,
  MenuIcon,
  MenuItem,
  MenuName,
  Page,
  PagePart,
  SettingValue,
} from './api/page';
export type { Multiplayer, PlayerInfo, PlayerReading } from './api/players';
export type {
  Banner,
  Credit,
  HudItem,
  Levels,
  Presentation,
  Reading,
  Setting,
} from './api/presentation';
export type {
  Crash,
  Ending,
  HighScore,
  Outcome,
  Playback,
  RunOptions,
  SavedRun,
  ScoreLine,
} from './api/runs';
export type { GameControl, Settings, Shell } from './api/shell';
export type { Store, StoreOptions } from './api/store';
export { type BoardsOptions, boards } from './boards/boards';
export { type DailyOptions, daily } from './daily/daily';
export { ghosts } from './ghosts/ghosts';
export type { ShellWords } from './languages/english';
export { english, type ShellLanguage } from './languages/language';
export { spanish } from './languages/spanish';
export { localPlay } from './local/local-play';
export type { LocalPlayOptions } from './local/party';
export type { Screen } from './machine/machine';
export type { DebugHandle } from './mount/debug-handle';
export { type Mounted, type MountedGame, mount } from './mount/mount';
export { type OnlineOptions, online } from './online/online';
export { type CardsContent, cards } from './panels/cards';
export { type DialogueContent, dialogue } from './panels/dialogue';
export { type InventoryContent, type InventoryItem, inventory } from './panels/inventory';
export type { PanelChoice, PanelContent, PanelOptions, PanelReader } from './panels/panel';
export { type ShopContent, type ShopItem, shop } from './panels/shop';
export type { SavingOptions } from './saves/saver';
export { saving } from './saves/saving';
export { readBestScore } from './storage/scores';
export type { Theme } from './theme/theme';
