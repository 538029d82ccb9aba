/** Chinese and Japanese have no spaces: a line may end after their stops, or before their brackets. */
const ENDS_A_WORD = /[ \t\u200b\u3000\-–—、。！？：；，」』）]$/;
const OPENS_A_QUOTE = /^[「『（]/;

/** The letters of a text as a reader counts them: an emoji, or a letter with its accents, is one. */
export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The pieces between which a line may end. Each keeps the punctuation and the spaces after it. */
function wordsOf(paragraph: string): string[] {
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(paragraph);
  const words = [''];
  let wasWord = false;
  for (const { segment, isWordLike = false } of segments) {
    const last = words[words.length - 1];
    const isAfterBreak = ENDS_A_WORD.test(last) && (isWordLike || last.trimEnd() !== last);
    if (isAfterBreak || (wasWord && isWordLike) || OPENS_A_QUOTE.test(segment)) words.push(segment);
    else words[words.length - 1] += segment;
    wasWord = isWordLike;
  }
  return words;
}

/** Breaks a text into lines no wider than `width`: at its newlines, between words, or else within one. */
export function wrapText(text: string, width: number, measure: (line: string) => number): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd()) <= width;
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    if (fits(paragraph)) return [paragraph.trimEnd()];
    const lines = [''];
    for (const word of wordsOf(paragraph)) {
      for (const piece of fits(word) ? [word] : lettersOf(word)) {
        const line = lines[lines.length - 1];
        if (line === '' || piece.trim() === '' || fits(line + piece))
          lines[lines.length - 1] += piece;
        else lines.push(piece);
      }
    }
    return lines.map((line) => line.trimEnd());
  });
}
