/** Work that can be put down between its steps, and ends in a hash. */
export type HashSteps = Generator<void, string>;

/** Takes all the steps that are left. */
export function finish(steps: HashSteps): string {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** A hash of a past state, which is worked out a step at a time, or at once when it is asked for. */
export class GradualHash {
  #steps: HashSteps | undefined;
  #value = '';

  constructor(steps: HashSteps) {
    this.#steps = steps;
    this.step();
  }

  step(): void {
    const next = this.#steps?.next();
    if (!next?.done) return;
    this.#value = next.value;
    this.#steps = undefined;
  }

  finish(): string {
    while (this.#steps) this.step();
    return this.#value;
  }
}
