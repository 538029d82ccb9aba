import { Collider, newContacts, type Sim } from '@playhead/core';
import { createTimeline } from '@playhead/timeline';
import { swarmCircles } from '../swarm/circles';
import { createSwarm, proofOf } from '../swarm/playhead';
import { sumOf, type Trial } from '../trial';

/** `swarm` with its contacts read. As `mount()` runs it, it also records, hashes and keeps history. */
export function createTrial(n: number, isMounted: boolean): Trial {
  const field = swarmCircles(n);
  const sim = createSwarm(field, { record: isMounted });
  const timeline = isMounted ? createTimeline(sim) : undefined;
  let meetings = 0;
  const readContacts = ({ world }: Sim): number =>
    sumOf(newContacts(world, Collider, Collider), () => 1);
  return {
    tick(): void {
      if (timeline) timeline.record();
      else sim.step();
      meetings += readContacts(sim);
    },
    // With a rest, each tick is timed by itself, which shows the worst.
    rest(): void {},
    proof: () => ({ ...proofOf(sim, field), meetings }),
  };
}
