import { type ChildProcess, fork, type Serializable } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'esbuild';
import { repository } from '../../../e2e/harness/serve.js';

/** Bundles a workload's module, such as `rooms/host`, and runs it in a process of its own. */
export async function startChild(
  name: string,
  words: readonly string[] = [],
): Promise<ChildProcess> {
  const outfile = join(repository, `tools/bench/node_modules/.cache/${name}.mjs`);
  await build({
    entryPoints: [join(repository, `tools/bench/src/workloads/${name}.ts`)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['@colyseus/*'],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
  return fork(outfile, words);
}

/** The child's next message. It rejects if the child dies first. */
export async function answerOf<T>(child: ChildProcess, question?: Serializable): Promise<T> {
  if (question !== undefined) child.send(question);
  const hasDied = new AbortController();
  const abort = (): void => hasDied.abort();
  child.once('exit', abort);
  const [answer] = await once(child, 'message', { signal: hasDied.signal });
  child.off('exit', abort);
  return answer;
}
