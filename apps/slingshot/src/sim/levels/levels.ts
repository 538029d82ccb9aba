import { option, type RunSettings } from '@playhead/core';
import {
  type CustomLevel,
  CustomLevelSchema,
  type Level,
  type NumberedLevel,
} from '../format/level';
import { type PieceOf, piecesOf } from '../format/pieces';
import { canyon } from './canyon';
import { hill } from './kit';
import { peaks } from './peaks';
import { firstEditions, valley } from './valley';

export const LEVELS: readonly NumberedLevel[] = [...valley, ...peaks, ...canyon];
export const LEVELS_IN_A_WORLD = valley.length;

export const options = { level: option({ min: 1, max: LEVELS.length }) };

export function numberedLevelOf(settings: RunSettings): NumberedLevel {
  const level = settings.option(options.level);
  return (settings.rules < 2 && firstEditions[level]) || LEVELS[level - 1];
}

/** The level that the run was given as its start data, if any. The first rules had no such thing. */
export function customLevelOf(settings: RunSettings): CustomLevel | undefined {
  return settings.rules > 1 ? settings.data(CustomLevelSchema) : undefined;
}

export function levelOf(settings: RunSettings): Level {
  return customLevelOf(settings) ?? numberedLevelOf(settings);
}

/** The hill that the sling stands on. */
export function knollOf({ knoll }: Level): PieceOf<'land'> {
  return hill(-560, 250, knoll, knoll + 20);
}

/** Everything solid that stands above the ground. */
export function landOf(level: Level): PieceOf<'land'>[] {
  return [knollOf(level), ...piecesOf(level, 'land')];
}
