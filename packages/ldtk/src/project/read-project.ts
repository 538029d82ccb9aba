import type { MapReading } from '@playhead/core';
import { mapReading } from '@playhead/core';
import { Definitions } from '../file/definitions';
import { findLevel, readProjectFile } from '../file/documents';
import { Level, Project, World } from '../file/format';
import { peek } from '../file/values';
import { readLayer } from '../level/layer';
import { buildLevel, type LdtkLevel, type LevelSource } from '../level/level';
import { pictureOf } from '../picture/picture';
import { placeLevels } from './layout';
import type { LdtkProject, LdtkWorld } from './project';

const { at, check, quote, readingAt } = mapReading;

type Content = Pick<LevelSource, 'json' | 'layers'>;

function imagesOf(levels: readonly LdtkLevel[]): string[] {
  return [...new Set(levels.flatMap(({ images }) => images))];
}

function* readLevel(entry: unknown, defs: Definitions): MapReading<Content> {
  const { layerInstances, ...rest } = check(Level, yield* findLevel(entry, defs.path));
  const layers = layerInstances.map((layer) =>
    at(`layer ${quote(peek(layer, '__identifier'))}`, () => readLayer(layer, defs)),
  );
  // The file lists the uppermost layer first. Its unchecked form is let go, to free the memory.
  return { json: { ...rest, layerInstances: [] }, layers: layers.reverse() };
}

function* readWorld(source: unknown, defs: Definitions): MapReading<LdtkWorld> {
  const { identifier: name, worldLayout: layout, levels: entries } = check(World, source);
  const contents: Content[] = [];
  for (const entry of entries) {
    const place = `level ${quote(peek(entry, 'identifier'))}`;
    contents.push(yield* readingAt(place, readLevel(entry, defs)));
  }
  const places = placeLevels(
    contents.map(({ json }) => json),
    layout,
  );
  const built = contents.map((content, index) =>
    at(`level ${quote(content.json.identifier)}`, () =>
      buildLevel({ ...content, ...places[index], world: name }, defs),
    ),
  );
  const levels = built.map(({ level }) => level);
  return {
    path: defs.path,
    name,
    layout,
    levels,
    images: imagesOf(levels),
    picture: (options) =>
      pictureOf(
        built.map((each) => each.drawingInWorld()),
        options,
      ),
  };
}

export function* readProject(path: string): MapReading<LdtkProject> {
  const file = yield* readProjectFile(path);
  const project = check(Project, file);
  const defs = new Definitions(path, project);
  const worlds: LdtkWorld[] = [];
  for (const world of project.worlds) {
    const place = `world ${quote(peek(world, 'identifier'))}`;
    worlds.push(yield* readingAt(place, readWorld(world, defs)));
  }
  // Without multi-worlds, the one world's settings and levels are at the top of the file.
  if (worlds.length === 0) worlds.push(yield* readWorld({ ...file, identifier: 'World' }, defs));
  const levels = worlds.flatMap((world) => world.levels);
  const objects = new Map(levels.flatMap((level) => level.objects).map((each) => [each.id, each]));
  return {
    path,
    worlds,
    levels,
    images: imagesOf(levels),
    picture: worlds[0].picture,
    object: (id) => objects.get(id),
    level(name): LdtkLevel {
      const [level, other] = levels.filter((each) => each.name === name || each.id === name);
      if (level && !other) return level;
      if (level) {
        const both = `${quote(level.world)} and ${quote(other.world)}`;
        throw new Error(`${path}: ${both} each have a level ${quote(name)}: ask for it by its id`);
      }
      const names = levels.map((each) => quote(each.name)).join(', ') || 'none';
      throw new Error(`${path}: there is no level ${quote(name)}; it has ${names}`);
    },
  };
}
