import { baseStyles } from './base-styles';
import { endingStyles } from './ending-styles';
import { hudStyles } from './hud-styles';
import { looks } from './looks';
import { playerStyles } from './player-styles';
import { screenStyles } from './screen-styles';

/** How a game's screens and HUD look. Colours are any that CSS knows. */
export interface Theme {
  readonly font?: {
    readonly family: string;
    readonly url: string;
    readonly weight?: number | string;
  };
  /** The chosen button, headings and meters. `background` is written on it, so they must contrast. */
  readonly accent?: string;
  /** The heading and trim of a lost game's ending. It must contrast with `panel`. */
  readonly danger?: string;
  readonly text?: string;
  readonly panel?: string;
  readonly background?: string;
  /** The style of buttons, panels and headings: `glass` by default, or `pixel` where `pixelArt`. */
  readonly look?: 'glass' | 'glow' | 'paper' | 'pixel' | 'slant';
  /** Where the title's logo and menu stand on a wide screen. */
  readonly align?: 'centre' | 'left';
  /** The rounding of corners: pixels, or a CSS length. */
  readonly radius?: number | string;
  /** Scales the logo and icons without smoothing. */
  readonly pixelArt?: boolean;
  /** More rules. They apply inside this game only, and `&` is its root element. */
  readonly css?: string;
}

/** Constructed sheets are allowed under a Content-Security-Policy that forbids `<style>`. */
function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Nests rules in a selector, but for the kinds that CSS allows only at the top. */
function scoped(selector: string, css: string): string {
  return [...sheetOf(css).cssRules]
    .map(({ cssText }) =>
      /^@(keyframes|font-face|property)/.test(cssText) ? cssText : `${selector}{${cssText}}`,
    )
    .join('');
}

/**
 * Styles a game's root element until `signal` aborts. It answers with a function that adds rules,
 * which the theme's own can still overrule.
 */
export function applyTheme(
  root: HTMLElement,
  theme: Theme,
  signal: AbortSignal,
): (css: string) => void {
  const { accent, danger, text, panel, background, radius, font, pixelArt = false } = theme;
  const variables = {
    accent,
    danger,
    text,
    panel,
    background,
    radius: typeof radius === 'number' ? `${radius}px` : radius,
    font: font && JSON.stringify(font.family),
    weight: font?.weight?.toString(),
  };
  for (const [name, value] of Object.entries(variables)) {
    if (value !== undefined) root.style.setProperty(`--playhead-${name}`, value);
  }
  const id = Math.random().toString(36).slice(2);
  root.dataset.playhead = id;
  root.dataset.align = theme.align ?? 'centre';
  root.toggleAttribute('data-pixel-art', pixelArt);

  // Each game's sheet is whole and scoped, so that a second game can't restyle the first.
  const look = looks[theme.look ?? (pixelArt ? 'pixel' : 'glass')];
  const scope = (css: string): string => scoped(`[data-playhead="${id}"]`, css);
  const own = sheetOf(scope(theme.css ?? ''));
  const sheets = new Set([own]);
  const added = new Set<string>();
  function addStyles(css: string): void {
    // A second copy would overrule whatever was added in between.
    if (added.has(css)) return;
    added.add(css);
    const sheet = sheetOf(scope(css));
    sheets.add(sheet);
    const others = document.adoptedStyleSheets.filter((other) => other !== own);
    document.adoptedStyleSheets = [...others, sheet, own];
  }
  addStyles(baseStyles + screenStyles + endingStyles + hudStyles + playerStyles + look);
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => !sheets.has(other));
  });
  return addStyles;
}

/** Loads the theme's font into the page until `signal` aborts. A failure names the file. */
export async function loadFont({ font }: Theme, signal: AbortSignal): Promise<void> {
  if (!font) return;
  const face = new FontFace(font.family, `url(${JSON.stringify(font.url)})`, {
    weight: String(font.weight ?? 400),
  });
  document.fonts.add(face);
  signal.addEventListener('abort', () => document.fonts.delete(face));
  await face.load().catch((cause: unknown) => {
    throw new Error(`Could not load the font ${font.url.slice(0, 200)}`, { cause });
  });
}
