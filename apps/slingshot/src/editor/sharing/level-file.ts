// A shared level is one JSON object: `{ game, kind, format, level, proof }`. A link holds the same,
// deflated. Players keep both, so a change needs a new format, and every earlier one must still open.

import * as v from 'valibot';
import { type CustomLevel, CustomLevelSchema, FLAWS, MOST } from '../../sim/format/level';
import { game } from '../../sim/game';
import { LINK_PREFIX } from './marks';
import { type Proof, ProofSchema } from './proof';
import { Refusal } from './refusal';

const FORMAT = 1;
export const MOST_BYTES = 200_000;
/** In characters. The fullest level that the editor makes takes less than half of this. */
const LONGEST_LINK = 32_000;

const URL_SAFE: Readonly<Record<string, string>> = { '+': '-', '/': '_', '=': '' };

/** What every format has. `kind` tells a level from the game's replays, which have formats too. */
const Envelope = v.looseObject({
  game: v.literal(game.id),
  kind: v.literal('level'),
});

export interface SharedLevel {
  readonly level: CustomLevel;
  readonly proof: Proof;
}

/** The refusal for the first thing that a level's schema found wrong. */
export function refusalOf([issue]: readonly v.BaseIssue<unknown>[]): Refusal {
  const flaw = Object.entries(FLAWS).find(([, message]) => message === issue.message)?.[0];
  if (flaw) return new Refusal(flaw as keyof typeof FLAWS, MOST);
  return new Refusal('badValue', { place: v.getDotPath(issue) ?? 'level' });
}

export function writeLevelFile({ level, proof }: SharedLevel): string {
  return JSON.stringify({ game: game.id, kind: 'level', format: FORMAT, level, proof });
}

function parseJson(text: string): unknown {
  try {
    // Some editors put a byte-order mark first, which counts as white space here.
    return JSON.parse(text.trim());
  } catch {
    throw new Refusal('notJson');
  }
}

/** Reads a level, or refuses it. Its proof has yet to be played. */
export function readLevelFile(text: string): SharedLevel {
  if (text.length > MOST_BYTES) throw new Refusal('tooLarge', { size: MOST_BYTES / 1000 });
  const file = parseJson(text);
  if (!v.is(Envelope, file)) throw new Refusal('notALevel');
  if (typeof file.format === 'number' && file.format > FORMAT) throw new Refusal('newer');
  if (file.format !== FORMAT) throw new Refusal('badValue', { place: 'format' });
  const level = v.safeParse(CustomLevelSchema, file.level, { abortEarly: true });
  if (!level.success) throw refusalOf(level.issues);
  const proof = v.safeParse(ProofSchema, file.proof, { abortEarly: true });
  if (!proof.success) throw new Refusal('notWon');
  return { level: level.output, proof: proof.output };
}

/** The fragment of a link that holds a level. */
export async function packLevel(shared: SharedLevel): Promise<string> {
  const stream = new Blob([writeLevelFile(shared)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return (
    LINK_PREFIX + btoa(String.fromCharCode(...bytes)).replace(/[+/=]/g, (sign) => URL_SAFE[sign])
  );
}

/** It stops reading once the text is too large, so a short link can't swell to fill the memory. */
async function inflate(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = '';
  while (text.length <= MOST_BYTES) {
    const { value, done } = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader.cancel();
  return text;
}

export async function unpackLevel(fragment: string): Promise<SharedLevel> {
  if (fragment.length > LONGEST_LINK) throw new Refusal('linkTooLong', { size: LONGEST_LINK });
  // A link in a sentence often takes the full stop or the bracket after it along.
  const [packed] = fragment.slice(LINK_PREFIX.length).split(/[^\w-]/);
  const text = await inflate(packed).catch(() => {
    throw new Refusal('damagedLink');
  });
  return readLevelFile(text);
}
