import { type MapReading, mapReading } from '@playhead/core';

export type Reading<T> = MapReading<T>;

export const { at, check, checkCellCount, parseJson, quote, readingAt, resolvePath } = mapReading;
