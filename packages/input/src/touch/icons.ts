/** Each stock icon: its caption in How to Play, and a path stroked on a 24 by 24 grid. */
const ICONS = {
  left: ['←', 'M15 4.5 7.5 12l7.5 7.5'],
  right: ['→', 'M9 4.5l7.5 7.5L9 19.5'],
  up: ['↑', 'M4.5 15.5 12 8l7.5 7.5'],
  down: ['↓', 'M4.5 8.5 12 16l7.5-7.5'],
  jump: ['', 'M12 16V4M6 9.5 12 3.5l6 6M6 20.5h12'],
  dash: ['', 'M14 5.5l6.5 6.5-6.5 6.5M20 12H3M5 7h4M5 17h4'],
  fire: ['', 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01'],
  thrust: ['', 'M12 2.5 18.5 16 12 13.5 5.5 16zM12 18v4M8.5 19.5v1M15.5 19.5v1'],
  bolt: ['', 'M13.5 2.5 5 13.5h6.5l-1 8 8.5-11h-6.5z'],
  star: ['', 'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z'],
  rock: ['', 'M9 4l8 1 4 7-3 7.5-10 .5-5-5.5 1.5-7zM14 9l2 3.5M8 14.5l2 1.5'],
  reset: ['', 'M4.5 13a7.7 7.7 0 1 0 2.2-6.2L4 9.5M4 4v5.5h5.5'],
  cancel: ['', 'M6 6l12 12M18 6 6 18'],
} as const;

/** The name of a stock icon for touch buttons. */
export type IconName = keyof typeof ICONS;

const SVG = 'http://www.w3.org/2000/svg';

function isStock(icon: string): icon is IconName {
  return Object.hasOwn(ICONS, icon);
}

/** Empty for an icon that no character stands for. */
export function iconCaption(icon: string): string {
  return isStock(icon) ? ICONS[icon][0] : '';
}

export function checkIcon(icon: string): void {
  if (isStock(icon) || /[./:]/.test(icon)) return;
  const known = Object.keys(ICONS).join(', ');
  throw new Error(`There is no touch icon "${icon}". Give an image's URL, or one of: ${known}`);
}

export function svgElement(
  document: Document,
  tag: string,
  attributes: Readonly<Record<string, string>>,
): Element {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function createIcon(document: Document, icon: string): Element {
  if (!isStock(icon)) return Object.assign(document.createElement('img'), { src: icon, alt: '' });
  const svg = svgElement(document, 'svg', { viewBox: '0 0 24 24' });
  svg.append(svgElement(document, 'path', { d: ICONS[icon][1] }));
  return svg;
}
