import { fillText, type LocalText, type PhraseValues } from '@playhead/input';
import { REFUSALS } from '../texts';

/** Why a level can't be opened or shared, in words for the player. */
export class Refusal extends Error {
  readonly text: LocalText;

  constructor(
    readonly reason: keyof typeof REFUSALS,
    values: PhraseValues = {},
  ) {
    const text = fillText(REFUSALS[reason], values);
    super(text.en);
    this.text = text;
  }
}

/** What to tell the player of something that was thrown. */
export function explain(error: unknown): LocalText {
  return error instanceof Refusal ? error.text : String(error);
}
