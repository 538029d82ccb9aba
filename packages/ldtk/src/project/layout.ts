import type { LevelJson } from '../file/format';
import type { LdtkNeighbour, LevelSource } from '../level/level';
import type { LdtkWorld } from './project';

type Place = Pick<LevelSource, 'position' | 'neighbours'>;

function sideOf(dir: LevelJson['__neighbours'][number]['dir']): LdtkNeighbour['side'] {
  if (dir === '<') return 'below';
  if (dir === '>') return 'above';
  return dir === 'o' ? 'overlap' : dir;
}

function placeFreely(levels: readonly LevelJson[]): Place[] {
  const names = new Map(levels.map(({ iid, identifier }) => [iid, identifier]));
  return levels.map(({ worldX, worldY, __neighbours }) => ({
    position: { x: worldX, y: worldY },
    neighbours: __neighbours.flatMap(({ levelIid, dir }) => {
      const level = names.get(levelIid);
      return level === undefined ? [] : { level, id: levelIid, side: sideOf(dir) };
    }),
  }));
}

/** LDtk saves neither places nor neighbours for these, so they are laid end to end. */
function placeInLine(levels: readonly LevelJson[], isAcross: boolean): Place[] {
  let along = 0;
  return levels.map(({ pxWid, pxHei }, index) => {
    const position = isAcross ? { x: along, y: 0 } : { x: 0, y: along };
    along += isAcross ? pxWid : pxHei;
    const [before, after] = [levels[index - 1], levels[index + 1]];
    const neighbours: LdtkNeighbour[] = [];
    if (before)
      neighbours.push({ level: before.identifier, id: before.iid, side: isAcross ? 'w' : 'n' });
    if (after)
      neighbours.push({ level: after.identifier, id: after.iid, side: isAcross ? 'e' : 's' });
    return { position, neighbours };
  });
}

/** Where each level of a world lies, and which others it touches. */
export function placeLevels(levels: readonly LevelJson[], layout: LdtkWorld['layout']): Place[] {
  if (layout === 'Free' || layout === 'GridVania') return placeFreely(levels);
  return placeInLine(levels, layout === 'LinearHorizontal');
}
