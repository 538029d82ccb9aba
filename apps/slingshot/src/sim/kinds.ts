/** What the sling can hold. */
export const AMMO = ['basic', 'bomb', 'multi', 'homing', 'laser', 'balloon', 'shower'] as const;
export type Ammo = (typeof AMMO)[number];

export const PROJECTILES = [...AMMO, 'droplet', 'boulder'] as const;
export type ProjectileKind = (typeof PROJECTILES)[number];

/** A keg blows up when it breaks, and iron never breaks. */
export const MATERIALS = ['wood', 'stone', 'ice', 'keg', 'iron'] as const;
export type Material = (typeof MATERIALS)[number];

export const FORMS = ['box', 'roof', 'ball'] as const;
export type Form = (typeof FORMS)[number];

export const WORLDS = ['valley', 'peaks', 'canyon'] as const;
export type WorldName = (typeof WORLDS)[number];
