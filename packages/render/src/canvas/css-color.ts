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
