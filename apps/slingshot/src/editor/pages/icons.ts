const SVG = 'http://www.w3.org/2000/svg';

/** Strokes in a square of 24. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  undo: 'M8 5l-4 4 4 4M4 9h10a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3',
  snap: 'M5 4v8a7 7 0 0 0 14 0V4h-4.5v8a2.5 2.5 0 0 1-5 0V4ZM5 8h4M15 8h4',
  hand: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  turnLeft: 'M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6',
  turnRight: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6',
  larger: 'M14 4h6v6M10 20H4v-6M20 4 4 20',
  smaller: 'M20 10h-6V4M4 14h6v6M21 3l-7 7M3 21l7-7',
  shield: 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15Z',
  material: 'M19 3l2 2-8 10-4-4ZM8 14c-4 0-2 5-5 7 5 0 8-1 8-4',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  zoomIn: 'M12 5v14M5 12h14',
  zoomOut: 'M5 12h14',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', 'playhead-icon');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}
