import type { ReadonlyWorld } from '@playhead/core';
import { fillText } from '@playhead/input';
import type { Banner, Credit, Ending, HudItem } from '@playhead/shell';
import emptyHeart from '../../assets/empty-heart.svg';
import heart from '../../assets/heart.svg';
import type { Theme } from '../sim/cave/level';
import { caveOf, Lessons, Visit } from '../sim/components';
import type { BeagleStatus } from '../sim/status';
import { LESSONS, TWIST_LESSONS } from './lessons';

/** A cave with a twist is named by its lesson instead. */
const CAVE_NAMES: Partial<Record<Theme, { en: string; es: string }>> = {
  moon: { en: 'Moon Burrows', es: 'Madrigueras lunares' },
  crystal: { en: 'Crystal Hollows', es: 'Grutas de cristal' },
  jungle: { en: 'Alien Jungle', es: 'Selva alienígena' },
  ice: { en: 'Comet Ice', es: 'Hielo de cometa' },
  ember: { en: 'The Saucer’s Lair', es: 'La guarida del platillo' },
};
const IN_THE_DARK = { en: 'Lights out! Follow the lamps.', es: '¡Sin luz! Sigue los faroles.' };
const LESSON_SECONDS = 4;
const LEVEL = { en: 'Level {level}', es: 'Nivel {level}' };
const REACHED = {
  en: 'You sniffed your way to level {level}.',
  es: 'Tu olfato te ha llevado hasta el nivel {level}.',
};
const REACHED_TOGETHER = {
  en: 'Together you sniffed your way to level {level}, with {score} points.',
  es: 'Vuestro olfato os ha llevado hasta el nivel {level}, con {score} puntos.',
};
const BANNER_SECONDS = 1.8;
/** The first cave's banner gives the goal, which takes longer to read. */
const GOAL = {
  text: {
    en: 'Find the kennel at the bottom of the cave',
    es: 'Encuentra la caseta al fondo de la cueva',
  },
  seconds: 4,
};
/** It follows the goal, with what the list of controls leaves out. */
const TIP = {
  text: {
    en: 'Jump again in the air. Land on aliens, or dash through them.',
    es: 'Salta otra vez en el aire. Cae sobre los alienígenas o embístelos.',
  },
  until: 9,
};

export const hud: HudItem<BeagleStatus>[] = [
  {
    label: { en: 'Hearts', es: 'Corazones' },
    place: 'left',
    when: 'alone',
    icons: ({ hearts }) => Array(hearts).fill(heart),
    emptyIcons: ({ hearts, maxHearts }) => Array(maxHearts - hearts).fill(emptyHeart),
  },
  {
    label: { en: 'Score', es: 'Puntos' },
    place: 'centre',
    when: 'alone',
    value: ({ score }) => score,
  },
  {
    label: { en: 'Level', es: 'Nivel' },
    place: 'right',
    when: 'alone',
    value: ({ level }) => level,
  },
  {
    label: { en: 'Level', es: 'Nivel' },
    place: 'centre',
    when: 'together',
    value: ({ level }) => level,
  },
];

export function banner({ level }: BeagleStatus, world: ReadonlyWorld): Banner | undefined {
  const { tileSet, isDark, twist } = caveOf(world).level;
  const name = { text: isDark ? IN_THE_DARK : CAVE_NAMES[tileSet], seconds: BANNER_SECONDS };
  const { startedAt } = world.resource(Visit);
  const lesson = twist && { text: TWIST_LESSONS[twist], seconds: LESSON_SECONDS };
  const { text, seconds } = lesson ?? (startedAt === 0 ? GOAL : name);
  if (world.time - startedAt <= seconds) return { title: fillText(LEVEL, { level }), text };
  if (startedAt === 0 && world.time < TIP.until) return { text: TIP.text };
  const { learnt, at } = world.resource(Lessons);
  const latest = learnt.at(-1);
  return latest && world.time < at + LESSON_SECONDS ? { text: LESSONS[latest] } : undefined;
}

export function ending({ level, score, players }: BeagleStatus): Ending {
  return { lines: [fillText(players ? REACHED_TOGETHER : REACHED, { level, score })] };
}

export const howToPlay = [
  {
    en: 'Find the glowing kennel at the bottom of each cave. There is no way back up a shaft, so sniff around before you drop.',
    es: 'Encuentra la caseta luminosa al fondo de cada cueva. Por un pozo no se puede volver a subir, así que olfatea bien antes de bajar.',
  },
  {
    en: 'Hold Jump to go higher, and press it again in the air. A dash carries you further.',
    es: 'Mantén Saltar para subir más, y púlsalo otra vez en el aire. Una embestida te lleva más lejos.',
  },
  {
    en: 'Land on aliens or dash through them. Any other touch costs a heart; some aliens drop one.',
    es: 'Cae sobre los alienígenas o embístelos. Cualquier otro contacto cuesta un corazón; algunos sueltan uno.',
  },
  {
    en: 'Never land on an urchin, or dash at a ram’s steel face. A “!” means that an alien is about to attack. Spikes and flames cost a heart too.',
    es: 'No caigas sobre un erizo ni embistas la cara de acero de un ariete. Un «!» avisa de que un alienígena va a atacar. Los pinchos y las llamas también cuestan un corazón.',
  },
  {
    en: 'Blue capsules hold powers. In every fifth cave a saucer bars the kennel: hit it after it crashes. Beating it adds a heart, up to five.',
    es: 'Las cápsulas azules dan poderes. Cada cinco cuevas, un platillo cierra la caseta: golpéalo cuando se estrelle. Vencerlo añade un corazón, hasta cinco.',
  },
  {
    en: 'Past level 10, some caves have a twist, such as low gravity, falling rocks or slippery ice.',
    es: 'Tras el nivel 10, algunas cuevas traen una sorpresa: poca gravedad, rocas que caen o hielo que resbala.',
  },
  {
    en: 'A biscuit is worth 1, a bone 5, a ball 15 and a star 50.',
    es: 'Una galleta vale 1, un hueso 5, una pelota 15 y una estrella 50.',
  },
  {
    en: 'Retry puts the cave and your score back as they were, but not your hearts.',
    es: 'Reintentar deja la cueva y tus puntos como estaban, pero no tus corazones.',
  },
];

export const credits: Credit[] = [
  {
    name: { en: 'Art, music and sound', es: 'Arte, música y sonido' },
    by: { en: 'The Playhead contributors', es: 'los colaboradores de Playhead' },
    licence: 'MIT',
  },
  {
    name: 'Jersey 10',
    by: { en: 'The Soft Type Project Authors', es: 'los autores del proyecto Soft Type' },
    licence: 'OFL-1.1',
  },
  {
    name: 'Matter.js',
    by: { en: 'Liam Brummitt and contributors', es: 'Liam Brummitt y colaboradores' },
    licence: 'MIT',
  },
];
