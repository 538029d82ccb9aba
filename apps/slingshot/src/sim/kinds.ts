/** What the sling can hold. */
const AMMO = ['basic', 'bomb', 'multi', 'homing', 'laser', 'balloon', 'shower'] as const;
export type Ammo = (typeof AMMO)[number];

export const PROJECTILES = [...AMMO, 'droplet', 'boulder'] as const;
export type ProjectileKind = (typeof PROJECTILES)[number];

export const MATERIALS = ['wood', 'stone', 'ice'] as const;
export type Material = (typeof MATERIALS)[number];

export const FORMS = ['box', 'roof', 'ball'] as const;
export type Form = (typeof FORMS)[number];
