import { escape as escaped } from 'html-escaper';
import { BACKGROUND, PREVIEW } from '../catalogue/artwork';

/** What a page says of itself to browsers, search engines and chat programs. */
export interface PageFacts {
  readonly title: string;
  readonly description: string;
  /** The page's public address, if it is known. */
  readonly url?: URL;
}

/** The tags that the gallery and each game share. `preview.jpg` and `install.js` lie beside the page. */
export function headTags({ title, description, url }: PageFacts): string[] {
  const openGraph = {
    type: 'website',
    title,
    description,
    // Most programs that show previews follow only an absolute address.
    image: url ? new URL('preview.jpg', url).href : 'preview.jpg',
    'image:width': `${PREVIEW.width}`,
    'image:height': `${PREVIEW.height}`,
    ...(url && { url: url.href }),
  };
  return [
    `<meta name="description" content="${escaped(description)}">`,
    `<meta name="theme-color" content="${BACKGROUND}">`,
    '<meta name="twitter:card" content="summary_large_image">',
    ...Object.entries(openGraph).map(
      ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}">`,
    ),
    '<script defer src="install.js"></script>',
  ];
}

/** Adds tags at the end of a page's head. */
export function withTags(html: string, tags: readonly string[]): string {
  const end = html.search(/<\/head>/i);
  if (end < 0) throw new Error(`A page of the site needs a <head>: ${html.slice(0, 200)}`);
  return `${html.slice(0, end)}${tags.join('\n')}\n${html.slice(end)}`;
}

/** The site's public address as a folder, so that pages' addresses can be made from it. */
export function siteAddress(text: string | undefined): URL | undefined {
  if (!text) return undefined;
  if (!/^https?:\/\//.test(text) || !URL.canParse(text)) {
    throw new Error(`SITE_URL must be an address like https://example.org/games/, not "${text}"`);
  }
  return new URL(text.replace(/\/?$/, '/'));
}
