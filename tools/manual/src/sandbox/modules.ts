import { type Project, resolveImport } from '../playground/project';

/** How long loops may hold the page before they are stopped, in milliseconds. */
const PATIENCE = 5000;
const TURNS_BETWEEN_LOOKS = 4096;

/** Gives the function that each turn of a loop calls. It throws once the page has hung. */
function createLoopGuard(): () => void {
  let turns = 0;
  let began: number | undefined;
  return () => {
    if (++turns % TURNS_BETWEEN_LOOKS !== 0) return;
    if (began === undefined) {
      began = Date.now();
      setTimeout(() => {
        began = undefined;
      });
    }
    if (Date.now() - began > PATIENCE) {
      throw new Error(`A loop was stopped after ${PATIENCE / 1000} seconds. Does it ever end?`);
    }
  };
}

/** A misspelt import is otherwise `undefined`, and fails somewhere else. */
function strict(exports: object, name: string): object {
  const read = (_: object, key: string | symbol): unknown => {
    if (key === '__esModule') return true;
    if (typeof key === 'symbol' || key in exports) return Reflect.get(exports, key);
    throw new Error(`'${name}' has no export named ${key}`);
  };
  return new Proxy({ ...exports }, { get: read });
}

/** Runs a compiled project. Its entry may `await`. */
export async function runProject(
  { entry, files }: Project,
  libraries: ReadonlyMap<string, object>,
): Promise<void> {
  const loaded = new Map<string, object>();
  const turn = createLoopGuard();

  function evaluate(file: string): unknown {
    const exports = {};
    loaded.set(file, exports);
    const head = `(${file === entry ? 'async ' : ''}function (require, exports, $turn) {`;
    // biome-ignore lint/security/noGlobalEval: running the reader's code is this frame's job
    const body = globalThis.eval(`${head}${files[file]}\n})\n//# sourceURL=${file}`);
    return body((specifier: string) => load(file, specifier), exports, turn);
  }

  function load(from: string, specifier: string): object | undefined {
    const name = resolveImport(from, specifier);
    const library = libraries.get(name);
    if (library) return strict(library, specifier);
    const file = `${name}.ts`;
    if (!(file in files)) {
      const packages = [...libraries.keys()].filter((key) => !/^assets\/|\.woff2$/.test(key));
      throw new Error(`There is no '${specifier}' here. The packages are ${packages.join(', ')}.`);
    }
    if (!loaded.has(file)) evaluate(file);
    return strict(loaded.get(file) ?? {}, specifier);
  }

  await evaluate(entry);
}
