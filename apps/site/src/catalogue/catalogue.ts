import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';

const Text = v.pipe(v.string(), v.trim(), v.nonEmpty('It must not be empty'));
const Count = v.pipe(v.number(), v.integer());

const words = {
  tagline: Text,
  genre: v.optional(Text),
  /** For a keyboard and a mouse, and for any device that has no line of its own. */
  controls: Text,
  touch: v.optional(Text),
  gamepad: v.optional(Text),
};

const About = v.object({
  title: Text,
  ...words,
  /** The most that can play at one screen. */
  players: v.optional(v.pipe(Count, v.minValue(1)), 1),
  /** What the gallery shows a visitor who reads Spanish. */
  es: v.optional(v.object(words)),
  color: v.pipe(v.string(), v.regex(/^#([\da-f]{3}){1,2}$/i, 'It must be a colour like #5cf2c2')),
  /** The moment of the bot's run that the picture script takes. */
  picture: v.optional(v.partial(v.object({ seed: Count, level: Count, ticks: Count }))),
  /** The stretches of the bot's runs, in ticks, that the picture script joins into a film. */
  film: v.optional(
    v.array(
      v.object({ seed: v.optional(Count), level: v.optional(Count), from: Count, to: Count }),
    ),
  ),
});

const SectionFile = v.object({
  title: Text,
  es: v.optional(v.object({ title: Text })),
  path: v.pipe(v.string(), v.regex(/^[a-z][\da-z-]*$/, 'It must be one word, like "manual"')),
});

/** A game: any folder of `apps/` that has an `about.json`. */
export interface Game extends v.InferOutput<typeof About> {
  readonly id: string;
  readonly folder: string;
}

/** A further part of the site: any folder of `apps/` or `tools/` that has a `section.json`. */
export interface Section extends v.InferOutput<typeof SectionFile> {
  readonly folder: string;
}

/** All that the site holds besides the gallery. */
export interface Catalogue {
  readonly games: readonly Game[];
  readonly sections: readonly Section[];
}

function filesNamed(name: string, parent: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .sort()
    .map((folder) => join(parent, folder, name))
    .filter((file) => existsSync(file));
}

function read<S extends v.GenericSchema>(schema: S, file: string): v.InferOutput<S> {
  const text = new TextDecoder().decode(readFileSync(file));
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (!result.success) throw new Error(`${file} can't be used:\n${v.summarize(result.issues)}`);
  return result.output;
}

/** Finds the repository's games and sections, in the order of their folders' names. */
export function readCatalogue(repository: string): Catalogue {
  const games = filesNamed('about.json', join(repository, 'apps')).map((file) => ({
    ...read(About, file),
    id: basename(dirname(file)),
    folder: dirname(file),
  }));
  const sections = ['apps', 'tools']
    .flatMap((parent) => filesNamed('section.json', join(repository, parent)))
    .map((file) => ({ ...read(SectionFile, file), folder: dirname(file) }));

  const paths = [
    'assets',
    'films',
    'make',
    'offline',
    ...games.map(({ id }) => id),
    ...sections.map(({ path }) => path),
  ];
  const clash = paths.find((path, index) => paths.indexOf(path) !== index);
  if (clash) throw new Error(`Two parts of the site want the path "${clash}/": rename one`);
  return { games, sections };
}

/** The folder that a game's or a section's `page` script built. */
export function builtPage({ folder }: Game | Section): string {
  const page = join(folder, 'page');
  if (!existsSync(join(page, 'index.html'))) {
    throw new Error(`${page} has no index.html yet. "npm run build" builds it, and then the site.`);
  }
  return page;
}
