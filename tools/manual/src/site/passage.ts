/** What search finds: the text from one heading to the next. */
export interface Passage {
  /** Its address. */
  readonly id: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}

/** The file of all passages, beside the pages. */
export const PASSAGES_FILE = 'search.json';
