import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';

const ADDRESS = 'import.meta.env.VITE_PLAYHEAD_SERVER';

/** What `matchServer` takes. */
export interface MatchServerOptions {
  /** The file of the `playhead` command. By default, that of the installed package. */
  readonly command?: string;
}

function installedCommand(root: string): string {
  const manifest = createRequire(join(root, 'package.json')).resolve('playhead/package.json');
  return join(manifest, '../tools/cli/bin.js');
}

/**
 * Runs `playhead serve` beside the dev server, once the page reads `VITE_PLAYHEAD_SERVER` and finds it
 * unset. The server starts again when a file under `sim/` is saved, since it must have the same tuning.
 */
export function matchServer({ command }: MatchServerOptions = {}): Plugin {
  let config: ResolvedConfig;
  let child: ChildProcess | undefined;
  let address: Promise<string | undefined> | undefined;
  let port = '0';

  /** Gives no address where the server can't start. It has then said why. */
  async function start(): Promise<string | undefined> {
    if (child?.kill()) await once(child, 'exit');
    const words = [command ?? installedCommand(config.root), 'serve', config.root, '--port', port];
    const started = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
    child = started;
    const [first] = await Promise.race([once(started.stdout, 'data'), once(started, 'exit')]);
    started.stdout.pipe(process.stdout);
    const found = /http:\S+/.exec(String(first))?.[0];
    if (found) port = new URL(found).port;
    return found;
  }

  return {
    name: 'playhead:match-server',
    apply: 'serve',
    enforce: 'pre',
    configResolved(resolved): void {
      config = resolved;
    },
    async transform(code): Promise<{ code: string; map: null } | undefined> {
      if (!code.includes(ADDRESS) || 'VITE_PLAYHEAD_SERVER' in config.env) return undefined;
      address ??= start();
      // The padding keeps the rest of the line where its source map has it.
      const text = String(JSON.stringify(await address)).padEnd(ADDRESS.length);
      return { code: code.replaceAll(ADDRESS, text), map: null };
    },
    async watchChange(file): Promise<void> {
      if (!address || !file.includes('/sim/')) return;
      address = address.then(start);
      await address;
    },
    closeBundle(): void {
      child?.kill();
    },
  };
}
