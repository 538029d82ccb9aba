import { marked, type Tokens } from 'marked';
import type { Page } from '../pages/page';

const KINDS = ['live', 'run', 'partial'] as const;

/**
 * The word after a block's `ts`. `live` mounts a game, and `run` prints. `partial` needs a page or
 * files that aren't shown, so it is only type-checked. A `module`, with no word, is loaded in Node.
 */
type Kind = (typeof KINDS)[number] | 'module';

/** One block of TypeScript on a page. */
export interface Example {
  readonly token: Tokens.Code;
  /** Names it among all the manual's. */
  readonly id: string;
  readonly kind: Kind;
  /** Its place in the page's project, from a first line such as `// src/main.ts`. */
  readonly file: string;
  readonly isNamed: boolean;
  /** The page's lines before the code. */
  readonly offset: number;
}

const FILE_COMMENT = /^\/\/ ([\w./-]+\.ts)(?:, continued)?\n/;

/** An example's code without the comment that names its file. */
export function bodyOf({ token }: Example): string {
  return token.text.replace(FILE_COMMENT, '');
}

export function examplesOf(page: Page): Example[] {
  const examples: Example[] = [];
  let fence = -1;
  const lines = page.text.split('\n');
  marked.walkTokens(page.tokens, (token) => {
    if (token.type !== 'code' || !/^ts\b/.test(token.lang ?? '')) return;
    fence = lines.findIndex((line, index) => index > fence && /^\s*```ts\b/.test(line));
    const word: string | undefined = token.lang.split(' ')[1];
    const kind = word === undefined ? 'module' : KINDS.find((known) => known === word);
    if (!kind) {
      throw new Error(`${page.path}:${fence + 1}: "${word}" is not one of ${KINDS.join(', ')}`);
    }
    const id = `${page.name}-${examples.length + 1}`;
    const named = FILE_COMMENT.exec(token.text)?.[1];
    const file = named ?? `src/${id}.ts`;
    const code = token as Tokens.Code;
    examples.push({ token: code, id, kind, file, isNamed: Boolean(named), offset: fence + 1 });
  });
  return examples;
}
