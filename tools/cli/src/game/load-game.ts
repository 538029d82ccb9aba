import { existsSync, statSync } from 'node:fs';
import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bot, Game } from '@playhead/core';
import type { Installation } from '../program/installation';
import { whereThrown } from '../terminal/output';
import type * as Engine from './engine';
import { link } from './link';

const ENTRIES = ['src/index.ts', 'src/index.js', 'index.ts', 'index.js', 'dist/index.js'];

/** A game, with the framework's functions from the very core that it uses. */
export interface LoadedGame {
  readonly game: Game;
  readonly createBot: ((player?: number) => Bot) | undefined;
  readonly engine: typeof Engine;
  /** The text of a module that needs no other, and exports `game` and `scoreRun`. */
  readonly code: string;
}

function entryOf(path: string): string {
  if (!existsSync(path)) throw new Error('there is no such file or folder');
  if (!statSync(path).isDirectory()) return resolve(path);
  const entry = ENTRIES.map((name) => resolve(path, name)).find((file) => existsSync(file));
  if (!entry) throw new Error(`the folder has none of ${ENTRIES.join(', ')}`);
  return entry;
}

async function evaluate(entry: string, installation: Installation): Promise<LoadedGame> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'playhead-')));
  try {
    const file = join(folder, 'game.mjs');
    const code = await link(entry, file, installation);
    await writeFile(file, code);
    process.setSourceMapsEnabled(true);
    const { exported, engine } = await import(pathToFileURL(file).href).catch((cause) => {
      throw new Error([String(cause), ...whereThrown(cause)].join('\n'), { cause });
    });
    return { game: exported.game, createBot: exported.createBot, engine, code };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Loads a game's folder or module, in JavaScript or TypeScript. */
export async function loadGame(path: string, installation: Installation): Promise<LoadedGame> {
  try {
    const loaded = await evaluate(entryOf(path), installation);
    if (typeof loaded.game?.id !== 'string' || !loaded.game.invariants) {
      throw new Error('it must export "game", made by defineGame');
    }
    return loaded;
  } catch (cause) {
    throw new Error(`Can't load the game ${path}: ${(cause as Error).message}`, { cause });
  }
}
