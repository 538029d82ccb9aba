/** A replay that a later version could read. */
export class NewerReplayError extends Error {}
