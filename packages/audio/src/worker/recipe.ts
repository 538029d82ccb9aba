import type { Instrument, PartMix } from '../music/instrument';
import type { Score } from '../music/mixdown';
import { scoresByRender } from '../music/song';
import type { Samples, SoundSource } from '../samples/samples';
import { type Effect, effectsByRender } from '../synthesis/synth';

interface PlainKit extends PartMix {
  readonly drums: Readonly<Record<string, Effect>>;
}

interface PlainScore extends Omit<Score, 'band'> {
  readonly band: Readonly<Record<string, Instrument | PlainKit>>;
}

/** A sound as plain data, which can be sent to another thread. */
export type Recipe = Effect | PlainScore;

/** What the worker is told: new sounds by number, and the order to make those that are wanted now. */
export interface Order {
  readonly recipes: readonly (readonly [id: number, recipe: Recipe])[];
  readonly queue: readonly number[];
}

/** What the worker answers with. */
export type Delivery = readonly (readonly [id: number, samples: Samples])[];

function plainScore(score: Score): PlainScore | undefined {
  const band: Record<string, Instrument | PlainKit> = {};
  for (const [part, player] of Object.entries(score.band)) {
    if (!('drums' in player)) {
      band[part] = player;
      continue;
    }
    const drums: Record<string, Effect> = {};
    for (const [name, { render }] of Object.entries(player.drums)) {
      const effect = render && effectsByRender.get(render);
      if (!effect) return undefined;
      drums[name] = effect;
    }
    band[part] = { ...player, drums };
  }
  return { ...score, band };
}

/** A sound has no recipe if any of it comes from a game's own `render`, which is code. */
export function recipeOf({ render }: SoundSource): Recipe | undefined {
  if (!render) return undefined;
  const score = scoresByRender.get(render);
  return score ? plainScore(score) : effectsByRender.get(render);
}
