import type { Lesson } from '../sim/components';
import type { Twist } from '../sim/tuning';

/** What the banner says when a run first meets each thing. */
export const LESSONS: Readonly<Record<Lesson, { en: string; es: string }>> = {
  spring: {
    en: 'Springs throw you up to treasure.',
    es: 'Los muelles te lanzan hacia los tesoros.',
  },
  lift: {
    en: 'Ride a lift to reach its treasure.',
    es: 'Sube al ascensor para llegar a su tesoro.',
  },
  spikes: {
    en: 'Spikes cost a heart. Jump them.',
    es: 'Los pinchos cuestan un corazón. Sáltalos.',
  },
  vent: {
    en: 'A vent flickers, then flares. Wait it out.',
    es: 'La tobera chispea y luego arde. Espera.',
  },
  hopper: {
    en: 'A hopper crouches before it leaps.',
    es: 'El saltarín se agacha antes de saltar.',
  },
  urchin: {
    en: 'Don’t land on an urchin. Dash through it!',
    es: 'No caigas sobre un erizo. ¡Embístelo!',
  },
  bat: {
    en: 'A bat swoops at where you were. Move!',
    es: 'El murciélago se lanza adonde estabas. ¡Muévete!',
  },
  spitter: {
    en: 'A spitter swells before it fires.',
    es: 'El escupidor se hincha antes de disparar.',
  },
  ram: {
    en: 'A ram’s face turns a dash. Land on it!',
    es: 'La cara del ariete frena tu embestida. ¡Cae sobre él!',
  },
  boss: {
    en: 'Dodge the saucer, and hit it when it crashes!',
    es: '¡Esquiva el platillo y golpéalo cuando se estrelle!',
  },
  shield: { en: 'Shield: it takes one hit for you.', es: 'Escudo: recibe un golpe por ti.' },
  magnet: { en: 'Magnet: treasure comes to you.', es: 'Imán: los tesoros vienen a ti.' },
  comet: { en: 'Comet: nothing can hurt you. Run!', es: 'Cometa: nada puede dañarte. ¡Corre!' },
  bark: {
    en: 'Big bark: each dash sends a shock wave.',
    es: 'Gran ladrido: cada embestida lanza una onda.',
  },
};

/** What the banner says as a cave with a twist begins. */
export const TWIST_LESSONS: Readonly<Record<Twist, { en: string; es: string }>> = {
  float: { en: 'Low gravity! Jumps go far.', es: '¡Poca gravedad! Los saltos llegan lejos.' },
  quake: { en: 'Quake! Watch for falling rocks.', es: '¡Terremoto! Cuidado con las rocas.' },
  slick: { en: 'Slippery ice! Brake early.', es: '¡El hielo resbala! Frena a tiempo.' },
  swarm: { en: 'A swarm of bats! Keep moving.', es: '¡Una nube de murciélagos! No pares.' },
  hoard: {
    en: 'The cats’ hoard! Bones everywhere.',
    es: '¡El botín de los gatos! Cuántos huesos.',
  },
};
