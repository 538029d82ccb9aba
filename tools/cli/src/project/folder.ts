import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isNotJunk } from 'junk';

/** A folder's contents, by paths with forward slashes. */
export type Files = Map<string, Buffer | string>;

export function readFolder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => isNotJunk(basename(path)) && statSync(path).isFile());
  return new Map(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/** Throws unless the folder is not there yet, or is empty but for a file manager's notes. */
export function checkEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder`);
  const [first] = readdirSync(folder).filter(isNotJunk);
  if (first === undefined) return;
  throw new Error(`${folder} is not empty: it holds ${first}. Name a new or an empty folder.`);
}

/** Writes all of the files or, if one fails, takes back all that it made. */
export function writeFolder(folder: string, files: Files): void {
  checkEmpty(folder);
  const made: string[] = [];
  try {
    for (const [name, content] of files) {
      const path = join(folder, name);
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      if (newFolder) made.push(newFolder);
      made.push(path);
      writeFileSync(path, content);
    }
  } catch (cause) {
    for (const path of made) if (existsSync(path)) rmSync(path, { recursive: true });
    throw new Error(`Can't write ${folder}: ${(cause as Error).message}`, { cause });
  }
}
