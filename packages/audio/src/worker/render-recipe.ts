import { mixDown } from '../music/mixdown';
import type { Job, Samples, SoundSource } from '../samples/samples';
import { type Effect, renderEffect } from '../synthesis/synth';
import type { Recipe } from './recipe';

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

function drumOf(effect: Effect): SoundSource {
  return { isLoop: false, render: () => renderEffect(effect) };
}

/** Computes the very samples that the recipe's source would. */
export function renderRecipe(recipe: Recipe): Job<Samples> {
  if ('layers' in recipe) return renderEffect(recipe);
  const band = mapValues(recipe.band, (player) =>
    'drums' in player ? { ...player, drums: mapValues(player.drums, drumOf) } : player,
  );
  return mixDown({ ...recipe, band });
}
