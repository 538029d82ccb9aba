/** A module that the dev server has loaded. */
export interface SourceFile {
  readonly path: string;
  /** As its author wrote it. */
  readonly source: string;
  /** As the page got it. */
  readonly served: string;
}

/** The line that defines a function, counted from 1, or 0. */
function lineOf(name: string, source: string): number {
  const word = name.replaceAll('$', '\\$');
  const definition = new RegExp(
    `\\bfunction\\s+${word}\\s*[(<]|\\b(?:const|let|var)\\s+${word}\\s*[:=]|^\\s*${word}\\s*(?:\\(.*\\{\\s*$|:.*=>)`,
  );
  return source.split('\n').findIndex((line) => definition.test(line)) + 1;
}

/**
 * Where a function is defined. Of several with its name, the one with its very `code` wins. A system
 * inside `inMode` has the wrapper's code, so then a file of the game's own wins over a library's.
 */
export function findSource(
  name: string,
  code: string,
  files: readonly SourceFile[],
): { readonly path: string; readonly line: number } | undefined {
  if (!/^[\w$]{1,200}$/.test(name)) return undefined;
  const scoreOf = ({ path, served }: SourceFile): number =>
    2 * Number(served.includes(code)) + Number(!path.includes('/node_modules/'));
  return files
    .filter(({ source }) => source.includes(name))
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .map(({ path, source }) => ({ path, line: lineOf(name, source) }))
    .find(({ line }) => line > 0);
}
