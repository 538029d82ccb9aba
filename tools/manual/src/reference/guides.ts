import { dirname, posix } from 'node:path';
import { marked } from 'marked';
import type { Page } from '../pages/page';
import { type Section, sectionsOf } from '../pages/sections';
import type { Declaration } from './declarations';
import { signatureOf } from './signature';

/** How an entry's line of links begins. */
export const GUIDE_LINKS = 'In the guide: ';

const MOST_LINKS = 3;
/** Pages that name much and explain little. */
const LISTS = /^(index|from-.*|limits|missing|performance|benchmarks|recipes-kit)$/;
const MENTION = 3;

/** For each name, the sections that use it, and how much. A mention in the text counts most. */
export type Uses = ReadonlyMap<string, ReadonlyMap<Section, number>>;

export function usesIn(guides: readonly Page[]): Uses {
  const uses = new Map<string, Map<Section, number>>();
  for (const section of guides.filter(({ name }) => !LISTS.test(name)).flatMap(sectionsOf)) {
    const isRecipe = section.page.name.startsWith('recipes');
    const count = (names: string[] | null, weight: number): void => {
      for (const name of names ?? []) {
        const sections = uses.get(name) ?? new Map<Section, number>();
        const added = isRecipe ? weight / MENTION : weight;
        uses.set(name, sections.set(section, (sections.get(section) ?? 0) + added));
      }
    };
    marked.walkTokens(section.tokens, (token) => {
      if (token.type === 'codespan') {
        // A plain word, such as `text`, is as likely to be an option unless it is called.
        count(token.text.match(/(?<![.\w])(?:[a-z\d]*[A-Z]\w*|\w+(?=\())/g), MENTION);
      }
      if (token.type !== 'code') return;
      for (const [, names] of token.text.matchAll(/import [^;']*\{([^}]*)\} from 'playhead/g)) {
        count(names.match(/\w+/g), 1);
      }
    });
  }
  return uses;
}

/** The best section of each page that uses any of these names, best first. */
function sectionsUsing(names: readonly string[], uses: Uses): Section[] {
  const totals = new Map<Section, number>();
  for (const [section, weight] of names.flatMap((name) => [...(uses.get(name) ?? [])])) {
    totals.set(section, (totals.get(section) ?? 0) + weight);
  }
  return [...totals]
    .sort(([, a], [, b]) => b - a)
    .map(([section]) => section)
    .filter(({ page }, index, all) => all.findIndex((other) => other.page === page) === index);
}

function link({ page, id, heading }: Section): string {
  const isWhole = heading === page.title || heading.endsWith('?');
  return `[${isWhole ? heading : `${page.title}: ${heading}`}](${posix.basename(page.path)}#${id})`;
}

/**
 * Gives an entry's links to the guide, as Markdown. One that no guide names, such as a type of options,
 * has the guide of the entries that take it, or else of its neighbours in the source.
 */
export function guideLinker(all: readonly Declaration[], uses: Uses): (one: Declaration) => string {
  const fileOf = ({ node }: Declaration): string => node.getSourceFile().fileName;
  const named = new Map(all.map((one) => [one, new Set(signatureOf(one.node).match(/\w+/g))]));
  return (one) => {
    const own = sectionsUsing([one.name], uses).slice(0, MOST_LINKS);
    if (own.length > 0) return GUIDE_LINKS + own.map(link).join(' · ');
    const circles = [
      all.filter((other) => named.get(other)?.has(one.name)),
      all.filter((other) => fileOf(other) === fileOf(one)),
      all.filter((other) => dirname(fileOf(other)) === dirname(fileOf(one))),
      all,
    ];
    for (const circle of circles) {
      const [nearest] = sectionsUsing(
        circle.map(({ name }) => name),
        uses,
      );
      if (nearest) return GUIDE_LINKS + link(nearest);
    }
    return '';
  };
}
