import type { Translator } from '@playhead/input';
import type { Shell } from '../api/shell';
import { extraWords } from '../languages/extra-words';
import { dailyEnglish } from './english';
import { dailySpanish } from './spanish';

export function dailyWords(shell: Shell): Translator<typeof dailyEnglish> {
  return extraWords(shell, dailyEnglish, dailySpanish);
}
