import type { Direction, TouchStick } from '../bindings/bindings';
import { svgElement } from './icons';

/** Degrees clockwise from up. */
const TURNS = { up: 0, right: 90, down: 180, left: 270 } as const;

const CROSS =
  'M-15-38q0-7 7-7H8q7 0 7 7v20q0 3 3 3h20q7 0 7 7V8q0 7-7 7H18q-3 0-3 3v20q0 7-7 7H-8q-7 0-7-7V18q0-3-3-3h-20q-7 0-7-7V-8q0-7 7-7h20q3 0 3-3z';
const ARM = 'M-15-38q0-7 7-7H8q7 0 7 7v21L0-4l-15-13z';

/** A stick's or a d-pad's picture, 100 units wide about its centre, and the part for each way. */
export function drawStick(
  document: Document,
  kind: TouchStick['kind'],
): { picture: Element; ways: Map<Direction, Element> } {
  const make = (tag: string, attributes: Record<string, string>): Element =>
    svgElement(document, tag, attributes);
  const picture = make('svg', { viewBox: '-50 -50 100 100' });
  const isStick = kind === 'stick';
  picture.append(
    isStick
      ? make('circle', { class: 'base', r: '43' })
      : make('path', { class: 'base', d: CROSS }),
  );
  const ways = new Map<Direction, Element>();
  for (const [way, degrees] of Object.entries(TURNS)) {
    const part = picture.appendChild(make('g', { transform: `rotate(${degrees})` }));
    if (!isStick) part.append(make('path', { class: 'arm', d: ARM }));
    part.append(make('path', { class: 'arrow', d: isStick ? 'M-4-31l4-4 4 4' : 'M-6-27l6-6 6 6' }));
    ways.set(way as Direction, part);
  }
  if (isStick) picture.append(...['21', '13'].map((r) => make('circle', { class: 'knob', r })));
  return { picture, ways };
}
