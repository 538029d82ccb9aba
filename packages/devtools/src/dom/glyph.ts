/** Filled shapes on a 14-unit grid. */
const GLYPHS = {
  start: 'M0 2h2v10H0zM8 2v10L2 7zM14 2v10L8 7z',
  back: 'M9 2h2v10H9zM8 2v10L1 7z',
  play: 'M3 1l10 6-10 6z',
  pause: 'M3 1h3v12H3zM8 1h3v12H8z',
  forward: 'M3 2h2v10H3zM6 2v10l7-5z',
  end: 'M12 2h2v10h-2zM6 2v10l6-5zM0 2v10l6-5z',
  graph: 'M1 2h1.3v9H13v1.3H1zM3.3 8.6l3-4 2.4 2.2 3.2-4 1 .9-4 5-2.4-2.2-2.2 2.9z',
};

export function glyph(name: keyof typeof GLYPHS): SVGElement {
  const space = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(space, 'svg');
  svg.setAttribute('viewBox', '0 0 14 14');
  svg.appendChild(document.createElementNS(space, 'path')).setAttribute('d', GLYPHS[name]);
  return svg;
}
