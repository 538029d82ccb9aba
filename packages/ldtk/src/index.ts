export type { LdtkPoint, LdtkProperties, LdtkTile, LdtkValue } from './level/fields';
export type { LdtkLevel, LdtkNeighbour } from './level/level';
export type { LdtkObject } from './level/object';
export type { LdtkOutline } from './level/terrain-layer';
export { defineLdtkProject, loadLdtkProject } from './project/load';
export type { LdtkProject, LdtkWorld } from './project/project';
