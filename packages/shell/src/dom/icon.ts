import type { MenuIcon } from '../api/page';

/** Outlines on a 24-unit grid. */
const PATHS: Record<MenuIcon, string> = {
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5l11 7-11 7z',
  close: 'M6 6l12 12M18 6L6 18',
  save: 'M12 4v11m-5-4l5 5 5-5M5 20h14',
  open: 'M3 19V5h6l2 3h10v11z',
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 015 12.5L6.5 11',
  sliders: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  star: 'M12 2.8l2.8 6 6.5.8-4.8 4.5 1.2 6.5-5.7-3.2-5.7 3.2 1.2-6.5-4.8-4.5 6.5-.8z',
  help: 'M8 8.5a4 4 0 116 3.5c-1.3.8-2 1.5-2 3M12 19.5v.01',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 5m10-5h4q0 5-4 5M12 15v5m-4 0h8',
  tick: 'M5 13l5 5 9-11',
};

const SVG = 'http://www.w3.org/2000/svg';

/** A decoration in the colour of the text round it. */
export function icon(name: MenuIcon): SVGSVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', 'playhead-icon');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', PATHS[name]);
  return svg;
}
