import { mixedCircles, swarmCircles } from '../workloads/swarm/circles';
import type { Trial } from '../workloads/trial';

type Loaders<Input> = Record<
  string,
  () => Promise<{ createTrial(input: Input): Trial | Promise<Trial> }>
>;

// Loaded on demand, so that a page holds one engine only.
const circles: Loaders<ReturnType<typeof swarmCircles>> = {
  playhead: () => import('../workloads/swarm/playhead'),
  limit: () => import('../workloads/swarm/limit'),
  phaser: () => import('../workloads/swarm/phaser'),
  excalibur: () => import('../workloads/swarm/excalibur'),
};

const others: Record<string, Loaders<number>> = {
  churn: {
    playhead: () => import('../workloads/churn/playhead'),
    limit: () => import('../workloads/churn/limit'),
    phaser: () => import('../workloads/churn/phaser'),
    excalibur: () => import('../workloads/churn/excalibur'),
  },
  horde: {
    playhead: () => import('../workloads/horde/playhead'),
    limit: () => import('../workloads/horde/limit'),
    phaser: () => import('../workloads/horde/phaser'),
  },
  sprites: {
    playhead: () => import('../workloads/sprites/playhead'),
    limit: () => import('../workloads/sprites/limit'),
    phaser: () => import('../workloads/sprites/phaser'),
    excalibur: () => import('../workloads/sprites/excalibur'),
  },
  pile: {
    playhead: () => import('../workloads/pile/playhead'),
    limit: () => import('../workloads/pile/limit'),
    phaser: () => import('../workloads/pile/phaser'),
    excalibur: () => import('../workloads/pile/excalibur'),
    planck: () => import('../workloads/pile/planck'),
    rapier: () => import('../workloads/pile/rapier'),
  },
  snapshot: { playhead: () => import('../workloads/snapshot/take') },
  restore: { playhead: () => import('../workloads/snapshot/restore') },
};

/** Which engine does which work, with how many entities. */
export interface Case {
  readonly workload: string;
  readonly engine: string;
  readonly n: number;
}

export async function createTrial({ workload, engine, n }: Case): Promise<Trial> {
  if (workload === 'mounted') {
    const mounted = await import('../workloads/mounted/playhead');
    return mounted.createTrial(n, engine === 'playhead');
  }
  if (workload.startsWith('rollback ')) {
    const { createScene } = await import('../workloads/rollback/scenes');
    const rollback = await import('../workloads/rollback/playhead');
    const scene = await createScene(workload.slice('rollback '.length), n);
    return rollback.createTrial(scene, engine === 'playhead');
  }
  if (workload in others) return (await others[workload][engine]()).createTrial(n);
  const field = workload === 'mixed' ? mixedCircles(n) : swarmCircles(n);
  return (await circles[engine]()).createTrial(field);
}
