/** Some TypeScript files by their paths, and the one that starts the program. */
export interface Project {
  readonly entry: string;
  readonly files: Readonly<Record<string, string>>;
}

/** The file, beside the pages, that holds all the source files of one page's examples. */
export function sourcesFileOf(page: string): string {
  return `sources/${page}.json`;
}

/** What a file's `import` and `export` statements name, in order. */
export function importsOf(code: string): string[] {
  return [...code.matchAll(/^(?:import|export)\b(?:[^;'=]*\bfrom)? '([^']+)';/gm)].map(
    (match) => match[1],
  );
}

/** The path that a relative import stands for, without any `.ts`. A package's name stays as it is. */
export function resolveImport(from: string, specifier: string): string {
  if (!specifier.startsWith('.')) return specifier;
  const { pathname, search } = new URL(specifier, `file:///${from}`);
  return pathname.slice(1).replace(/\.[jt]s$/, '') + search;
}

/** A file, and those that it needs of all these. */
export function projectOf(entry: string, all: Project['files']): Project {
  const paths = new Set([entry]);
  for (const path of paths) {
    for (const specifier of importsOf(all[path])) {
      const needed = `${resolveImport(path, specifier)}.ts`;
      if (needed in all) paths.add(needed);
    }
  }
  return { entry, files: Object.fromEntries([...paths].map((path) => [path, all[path]])) };
}
