/** Something that went wrong in a reader's code, and where if that is known. */
export interface Fault {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

/** Describes what was thrown, at the innermost line of its stack that is in one of these files. */
export function faultOf(thrown: unknown, files: readonly string[]): Fault {
  if (!(thrown instanceof Error)) return { message: String(thrown) };
  const message = `${thrown.name === 'Error' ? '' : `${thrown.name}: `}${thrown.message}`;
  const inner = thrown.cause instanceof Error ? thrown.cause.stack : '';
  const places = `${inner}\n${thrown.stack}`.matchAll(/([\w./-]+\.ts):(\d+)/g);
  const place = [...places].find(([, file]) => files.includes(file));
  return place ? { message, file: place[1], line: Number(place[2]) } : { message };
}
