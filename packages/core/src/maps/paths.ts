/** The start of a path or URL that `..` can't climb out of. */
const ROOT = /^([a-z][a-z\d+.-]*:(\/\/[^/]*)?\/|\/\/?)/i;

/** A path with forward slashes, and without the `.` and `..` that it can do without. */
export function normalise(path: string): string {
  const slashed = path.replaceAll('\\', '/');
  const root = ROOT.exec(slashed)?.[0] ?? '';
  const parts: string[] = [];
  for (const part of slashed.slice(root.length).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return root + parts.join('/');
}

/** The path of `target`, which is written in the file `from`. */
export function resolvePath(from: string, target: string): string {
  if (target.startsWith('data:')) return target;
  const file = normalise(from);
  const folder = ROOT.test(normalise(target)) ? '' : file.slice(0, file.lastIndexOf('/') + 1);
  return normalise(folder + target);
}
