import { Color } from 'pixi.js';

/** Past this many, the known colours are forgotten. A fade goes through new ones without end. */
const MOST_KNOWN = 4096;

const known = new Map<number, string>();

/** 0xRRGGBB as a canvas takes it. A browser is quicker with a string that it has seen before. */
export function cssColor(color: number): string {
  let text = known.get(color);
  if (text === undefined) {
    if (known.size === MOST_KNOWN) known.clear();
    text = `#${color.toString(16).padStart(6, '0')}`;
    known.set(color, text);
  }
  return text;
}

const parsed = new Map<string, Color>();

/** A CSS colour, parsed only the first time. Don't change what it gives. */
export function parseColor(text: string): Color {
  let color = parsed.get(text);
  if (!color) {
    if (parsed.size === MOST_KNOWN) parsed.clear();
    color = new Color(text);
    parsed.set(text, color);
  }
  return color;
}

/** A CSS colour or 0xRRGGBB, as 0xRRGGBB. */
export function colorNumber(color: number | string): number {
  return (typeof color === 'number' ? Color.shared.setValue(color) : parseColor(color)).toNumber();
}
