/** A word of a line and its time. Times are in beats from the start of the line. */
export interface Step {
  readonly word: string;
  readonly start: number;
  beats: number;
  /** Where it is written, for errors. */
  readonly place: string;
}

/** A line's sounding steps, with rests and holds worked in. */
export interface Line {
  readonly bars: number;
  readonly steps: readonly Step[];
}

const STEPS_PER_BEAT = [1, 2, 3, 4, 6, 8];

/** A bar's steps; each is one word, or the several within a pair of brackets. */
function splitBar(bar: string, beatsPerBar: number, place: string): string[][] {
  const groups = bar.match(/\[[^[\]]*\]|[^\s[\]]+|\S/g) ?? [];
  const count = groups.length;
  if (count === 0) throw new Error(`${place} is empty: write "." for a bar of rest`);
  if (groups.some((group) => /^(\[|\]|\[\s*\])$/.test(group))) {
    throw new Error(`${place}: brackets come in pairs, hold steps, and don't nest`);
  }
  if (beatsPerBar % count !== 0 && !STEPS_PER_BEAT.includes(count / beatsPerBar)) {
    throw new Error(`${place}: ${count} steps don't fit a bar of ${beatsPerBar} beats`);
  }
  return groups.map((group) => group.match(/[^\s[\]]+/g) ?? []);
}

/** Reads bars parted by `|`, whose steps share each bar equally. */
export function parseLine(text: string, beatsPerBar: number, linePlace: string): Line {
  const bars = text.replace(/^\s*\||\|\s*$/g, '').split('|');
  const steps: Step[] = [];
  let sounding: Step | undefined;
  let groups: string[][] = [];
  for (const [bar, written] of bars.entries()) {
    const barPlace = `${linePlace}, bar ${bar + 1}`;
    if (written.trim() !== '%') groups = splitBar(written, beatsPerBar, barPlace);
    else if (bar === 0) throw new Error(`${barPlace}: "%" has no bar before it to repeat`);
    const groupBeats = beatsPerBar / groups.length;
    for (const [index, words] of groups.entries()) {
      const place = `${barPlace}, step ${index + 1}`;
      const beats = groupBeats / words.length;
      for (const [within, word] of words.entries()) {
        if (word === '.') {
          sounding = undefined;
        } else if (word !== '-') {
          const start = bar * beatsPerBar + index * groupBeats + within * beats;
          sounding = { word, start, beats, place };
          steps.push(sounding);
        } else if (sounding) {
          sounding.beats += beats;
        } else if (steps.length === 0 && bar + index + within === 0) {
          throw new Error(`${place}: "-" has no note before it to hold`);
        }
      }
    }
  }
  return { bars: bars.length, steps };
}
