import { swarmCircles } from '../swarm/circles';
import { createSwarm, proofOf } from '../swarm/playhead';
import type { Proof, Trial } from '../trial';

export function createTrial(n: number): Trial {
  const field = swarmCircles(n);
  const sim = createSwarm(field);
  sim.step();
  let snapshot = sim.snapshot();
  return {
    tick(): void {
      snapshot = sim.snapshot();
    },
    rest: () => sim.step(),
    proof(): Proof {
      const other = createSwarm(field);
      other.restore(snapshot);
      return proofOf(other, field);
    },
  };
}
