import { BoardError } from './board-error';

/** The most characters in a name on a board, counted as Unicode code points. */
export const MAX_BOARD_NAME = 24;

/** Control codes, half characters, line breaks, and marks that turn the text after them round. */
const UNSHOWABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{White_Space}\p{M}]/u;

/** A name as a board keeps it, with no spaces round it. One that a board refuses throws a `BoardError`. */
export function checkBoardName(given: string): string {
  const name = given.trim();
  if (name.length > 2 * MAX_BOARD_NAME || [...name].length > MAX_BOARD_NAME) {
    throw new BoardError('name', `The name is past the limit of ${MAX_BOARD_NAME} characters`);
  }
  if (UNSHOWABLE.test(name)) throw new BoardError('name', "A name can't have control characters");
  if (!VISIBLE.test(name)) throw new BoardError('name', 'The name is empty');
  return name;
}
