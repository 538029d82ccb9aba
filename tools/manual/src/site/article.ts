import { escape as escapeHtml } from 'html-escaper';
import { Parser, Renderer, type Tokens } from 'marked';
import { type Example, examplesOf } from '../examples/example';
import { targetOf } from '../pages/links';
import type { Page } from '../pages/page';
import { codeBlock, exampleBlock, type FindName } from './code';

class ArticleRenderer extends Renderer {
  private readonly examples: Example[];

  constructor(
    private readonly page: Page,
    private readonly pages: readonly Page[],
    private readonly find: FindName,
  ) {
    super();
    this.examples = examplesOf(page);
  }

  override heading(token: Tokens.Heading): string {
    const id = this.page.headings.find((heading) => heading.token === token)?.id;
    const text = this.parser.parseInline(token.tokens);
    return `<h${token.depth} id="${id}"><a href="#${id}">${text}</a></h${token.depth}>`;
  }

  override code(token: Tokens.Code): string {
    const example = this.examples.find((candidate) => candidate.token === token);
    if (example) return exampleBlock(example, this.find);
    return codeBlock(token.text, token.lang ?? '', this.find);
  }

  override table(token: Tokens.Table): string {
    return `<div class="table" tabindex="0">${super.table(token)}</div>`;
  }

  override html({ text }: Tokens.HTML | Tokens.Tag): string {
    return escapeHtml(text);
  }

  override link(token: Tokens.Link): string {
    const target = targetOf(this.page, token.href);
    if (!target) return super.link(token);
    const page = this.pages.find(({ path }) => path === target.path);
    // The rest of the repository isn't on the site.
    if (!page) return this.parser.parseInline(token.tokens);
    return super.link({ ...token, href: `${page.name}.html${target.id ? `#${target.id}` : ''}` });
  }
}

/** Looks names up on this page of the reference first, and then on the others. */
function nameFinder(page: Page, reference: readonly Page[]): FindName {
  return (name) => {
    for (const { name: file, headings } of [page, ...reference]) {
      const entry = headings.find(({ text, token }) => text === name && token.depth === 3);
      if (entry) return `${file}.html#${entry.id}`;
    }
    return undefined;
  };
}

/** A page's own HTML. */
export function renderArticle(page: Page, pages: Page[], reference: Page[]): string {
  const renderer = new ArticleRenderer(page, pages, nameFinder(page, reference));
  return Parser.parse(page.tokens, { renderer });
}
