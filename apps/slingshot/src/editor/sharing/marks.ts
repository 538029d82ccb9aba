// How a shared level is told from a replay, before the editor's code has been loaded.

/** How the fragment of a link to a level begins. */
export const LINK_PREFIX = '#level=';
/** What a level's file has before `.json`, or before the number that a browser gives a second copy. */
export const FILE_ENDING = '.level';
