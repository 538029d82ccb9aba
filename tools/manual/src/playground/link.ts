import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { LINK_PREFIX } from './link-prefix';
import type { Project } from './project';

const LONGEST_LINK = 64_000;
const MOST_BYTES = 256_000;
const MOST_FILES = 32;

const Path = v.pipe(v.string(), v.regex(/^[\w./-]{1,100}\.ts$/));
const Packed = v.pipe(
  v.object({ entry: Path, files: v.pipe(v.record(Path, v.string()), v.maxEntries(MOST_FILES)) }),
  v.check(({ entry, files }) => entry in files),
);

/** The fragment of an address that holds a whole project, so that it outlives the page it came from. */
export function packProject(project: Project): string {
  const bytes = strToU8(JSON.stringify(project));
  const base64 = bytes.length <= MOST_BYTES ? btoa(strFromU8(deflateSync(bytes), true)) : '';
  const fragment = LINK_PREFIX + base64.replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
  if (!base64 || fragment.length > LONGEST_LINK) {
    throw new Error('This is too much code for a link. Copy the files instead.');
  }
  return fragment;
}

export function unpackProject(fragment: string): Project {
  if (fragment.length > LONGEST_LINK) throw new Error('This link is too long to be opened.');
  try {
    // A link in a sentence often takes the full stop or the bracket after it along.
    const [packed] = fragment.slice(LINK_PREFIX.length).split(/[^\w-]/);
    const base64 = packed.replace(/-/g, '+').replace(/_/g, '/');
    // What doesn't fit is cut off, and then isn't JSON.
    const bytes = inflateSync(strToU8(atob(base64), true), { out: new Uint8Array(MOST_BYTES) });
    return v.parse(Packed, JSON.parse(strFromU8(bytes)));
  } catch (cause) {
    throw new Error('The code in this link is damaged or cut short. Ask for the link again.', {
      cause,
    });
  }
}
