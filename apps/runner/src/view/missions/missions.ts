import type { ReadonlyWorld } from '@playhead/core';
import { Tally } from '../../sim/components';
import { status } from '../../sim/status';
import type { LookName } from './looks';

/** What a mission can ask for. Each is counted within one run. */
type Feat = keyof ReturnType<typeof Tally.create> | 'distance' | 'score';

/** The most of each feat that one fair run has done. */
export type Bests = Readonly<Record<string, number>>;

/** A goal, and the look that it unlocks. */
export interface Mission {
  readonly look: LookName;
  readonly feat: Feat;
  readonly goal: number;
}

/** Every mission, easiest first. */
export const MISSIONS: readonly Mission[] = [
  { look: 'mint', feat: 'orbs', goal: 12 },
  { look: 'midnight', feat: 'distance', goal: 1500 },
  { look: 'comet', feat: 'nearMisses', goal: 6 },
  { look: 'football', feat: 'walls', goal: 15 },
  { look: 'plasma', feat: 'blasted', goal: 20 },
  { look: 'ladybird', feat: 'sliders', goal: 8 },
  { look: 'pearl', feat: 'cleanDistance', goal: 3000 },
  { look: 'frost', feat: 'ducks', goal: 10 },
  { look: 'disco', feat: 'score', goal: 500 },
  { look: 'gold', feat: 'distance', goal: 30000 },
];

/** How much of each feat a run has done. */
export function featsOf(world: ReadonlyWorld): Record<Feat, number> {
  const { distance, score } = status(world);
  return { ...world.resource(Tally), distance, score };
}

/** The bests, raised wherever a run has done better. */
export function withFeats(bests: Bests, feats: Bests): Bests {
  const raised = Object.entries(feats).map(([feat, done]) => [
    feat,
    Math.max(Math.floor(done), bests[feat] ?? 0),
  ]);
  return { ...bests, ...Object.fromEntries(raised) };
}

/** Whether some feats meet a mission's goal. */
export function isDone({ feat, goal }: Mission, feats: Bests): boolean {
  return (feats[feat] ?? 0) >= goal;
}
