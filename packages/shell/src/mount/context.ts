import type { Game } from '@playhead/core';
import type { MountOptions } from '../api/options';
import type { Speech } from '../languages/speech';
import type { HookList } from '../session/hook-list';
import type { InputSource } from '../session/input-source';
import type { RunMaker } from '../session/run-maker';
import type { Session } from '../session/session';
import type { Preferences } from '../storage/preferences';
import type { SavedData } from '../storage/saved-data';
import type { Devices } from './devices';
import type { Flags } from './flags';
import type { Layout } from './layout';

/** What has been opened for a game while its art loads. */
export interface Services extends Layout, Devices {
  readonly game: Game;
  readonly options: MountOptions;
  readonly flags: Flags;
  readonly saved: SavedData;
  readonly speech: Speech;
  readonly preferences: Preferences;
}

/** All that the wiring in this folder works with. Screens get only the public `Shell`. */
export interface MountContext extends Services {
  readonly session: Session;
  readonly runs: RunMaker;
  readonly input: InputSource;
  readonly hooks: HookList;
}
