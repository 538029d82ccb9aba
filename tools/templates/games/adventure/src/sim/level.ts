import { type MapTerrain, modeOf, type ReadonlyWorld, terrainOf } from '@playhead/core';
import { defineLdtkProject, type LdtkLevel } from '@playhead/ldtk';
import worldText from '../../assets/world.ldtk?raw';
import { Place } from './components';

/** Open `assets/world.ldtk` in LDtk to change it. */
export const project = defineLdtkProject('world.ldtk', { 'world.ldtk': worldText });

export const levelOf = (world: ReadonlyWorld): LdtkLevel => project().level(modeOf(world, Place));
export const wallsOf = (world: ReadonlyWorld): MapTerrain => terrainOf(levelOf(world), 'Walls');

/** Whether a value of the Walls layer stops sparks and light: 1 is stone, and 4 a pillar. */
export const isTall = (tile: number): boolean => tile === 1 || tile === 4;
