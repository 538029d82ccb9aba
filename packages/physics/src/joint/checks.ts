type Rule = readonly [need: string, holds: (value: number) => boolean];

const FINITE: Rule = ['finite', Number.isFinite];
const NOT_NEGATIVE: Rule = ['0 or more', (value) => value >= 0];
const NUMBER: Rule = ['a number', (value) => typeof value === 'number' && !Number.isNaN(value)];

const RULES = {
  ax: FINITE,
  ay: FINITE,
  bx: FINITE,
  by: FINITE,
  angle: FINITE,
  axis: FINITE,
  length: NOT_NEGATIVE,
  frequency: NOT_NEGATIVE,
  damping: NOT_NEGATIVE,
  min: NUMBER,
  max: NUMBER,
  speed: FINITE,
  maxForce: NOT_NEGATIVE,
  force: NOT_NEGATIVE,
  torque: NOT_NEGATIVE,
};

/** The numbers of all a joint's components. */
export type JointValues = Record<keyof typeof RULES, number>;

/** Throws if a joint can't work. `name` starts the message. */
export function checkJoint(name: string, kind: string, values: Partial<JointValues>): void {
  for (const field of Object.keys(RULES) as (keyof JointValues)[]) {
    const value = values[field];
    const [need, holds] =
      kind === 'spring' && field === 'length' && value === Infinity ? FINITE : RULES[field];
    if (value === undefined || holds(value)) continue;
    throw new Error(`${name} has "${field}" ${value}: it must be ${need}`);
  }
  const { min = -Infinity, max = Infinity } = values;
  if (min > max || min === Infinity || max === -Infinity) {
    throw new Error(`${name} has limits from ${min} to ${max}, which leave it no room`);
  }
}
