// The worker's own script. It is built as a file of its own, beside the code that starts it.

import type { Job, Samples } from '../samples/samples';
import type { Order } from './recipe';
import { renderRecipe } from './render-recipe';

/** How long it works before it delivers what is done, and hears whether the order has changed. */
const SLICE_MILLISECONDS = 40;

const jobs = new Map<number, Job<Samples>>();
let queue: readonly number[] = [];
let isWorking = false;
// A message comes round at once, where a timer would wait 4 ms.
const pause = new MessageChannel();

function work(): void {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  const done: [number, Samples][] = [];
  for (const id of queue) {
    const job = jobs.get(id);
    while (job && jobs.has(id) && performance.now() < deadline) {
      const step = job.next();
      if (!step.done) continue;
      jobs.delete(id);
      done.push([id, step.value]);
    }
  }
  const transfer = done.flatMap(([, { left, right }]) => [left.buffer, right.buffer]);
  if (done.length > 0) postMessage(done, { transfer });
  isWorking = queue.some((id) => jobs.has(id));
  if (isWorking) pause.port2.postMessage(undefined);
}

pause.port1.onmessage = work;
addEventListener('message', ({ data }: MessageEvent<Order>) => {
  for (const [id, recipe] of data.recipes) jobs.set(id, renderRecipe(recipe));
  queue = data.queue;
  if (!isWorking) work();
});
