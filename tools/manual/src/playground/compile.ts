import { javascriptLanguage } from '@codemirror/lang-javascript';
import { transform } from 'sucrase';
import type { Fault } from './fault';
import type { Project } from './project';

const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];

/** Makes each turn of each loop call `$turn`, so that one which never ends can be stopped. */
function guardLoops(code: string): string {
  const insertions: [at: number, text: string][] = [];
  javascriptLanguage.parser.parse(code).iterate({
    enter({ name, node }): void {
      if (!LOOPS.includes(name)) return;
      let body = name === 'DoStatement' ? node.firstChild?.nextSibling : node.lastChild;
      while (body?.name.endsWith('Comment')) body = body.nextSibling;
      if (body) insertions.push([body.from, '{$turn();'], [body.to, '}']);
    },
  });
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
}

/** Turns a project into CommonJS, with every line where it was. Types are dropped, not checked. */
export function compile({ entry, files }: Project): Project | Fault {
  const scripts: Record<string, string> = {};
  for (const [file, source] of Object.entries(files)) {
    try {
      const transforms = ['typescript', 'imports'] as const;
      const { code } = transform(source, {
        transforms: [...transforms],
        disableESTransforms: true,
      });
      scripts[file] = guardLoops(code);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      return { message: message.replace(/ \(\d+:\d+\)$/, ''), file, line: loc?.line };
    }
  }
  return { entry, files: scripts };
}
