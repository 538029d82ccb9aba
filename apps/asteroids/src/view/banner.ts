import { Lifetime, type ReadonlyWorld } from '@playhead/core';
import { fillText, type LocalText } from '@playhead/input';
import type { Banner } from '@playhead/shell';
import { Boss, PICKUP_KINDS, Pickup } from '../sim/components';
import { Campaign, type Novelty, planOf, WAVES_IN_SECTOR } from '../sim/sectors';
import type { AsteroidsStatus } from '../sim/status';
import { Bonus } from '../sim/systems/bonus';
import { waveAhead } from '../sim/systems/waves';
import { Tuning } from '../sim/tuning';

/** How long a line of advice stays, once its wave has begun or its pick-up has appeared. */
const READING_SECONDS = 3.5;

const GOAL = {
  en: 'Shoot every rock, and touch none',
  es: 'Destruye todas las rocas sin tocarlas',
};
const WAVE = { en: 'Wave {wave}', es: 'Oleada {wave}' };
const HARDER = { en: 'More rocks, and faster', es: 'Más rocas, y más rápidas' };
const BONUS = {
  en: 'Speed bonus: {points} × {multiplier}',
  es: 'Bonus por rapidez: {points} × {multiplier}',
};
const STREAK = {
  en: 'Lose no ship, and the bonus multiplies',
  es: 'Si no pierdes naves, el bonus se multiplica',
};
const CLEARED = { en: 'Sector clear', es: 'Sector despejado' };
const EXTRA_LIFE = { en: 'You earn a life', es: 'Ganas una vida' };

const SECTORS = [
  { en: 'The Rings', es: 'Los Anillos' },
  { en: 'The Frost', es: 'La Escarcha' },
  { en: 'The Forge', es: 'La Fragua' },
  { en: 'The Abyss', es: 'El Abismo' },
];

const BOSSES: readonly Banner[] = [
  {
    title: { en: 'The Mothership', es: 'La Nodriza' },
    text: { en: 'Slip between its shots', es: 'Cuélate entre sus disparos' },
  },
  {
    title: { en: 'The Frost Queen', es: 'La Reina de Hielo' },
    text: {
      en: 'Break her guards, or shoot between them',
      es: 'Rompe su guardia, o dispara por los huecos',
    },
  },
  {
    title: { en: 'The Ram', es: 'El Ariete' },
    text: {
      en: 'Leave the red lane before it charges',
      es: 'Sal de la franja roja antes de que embista',
    },
  },
  {
    title: { en: 'The Devourer', es: 'El Devorador' },
    text: { en: 'This is the last fight', es: 'Este es el último combate' },
  },
];

const ADVICE: Record<Novelty, LocalText> = {
  spread: { en: 'Fly into the pick-up for a spread shot', es: 'Recoge la mejora: disparo triple' },
  shield: { en: 'A shield takes one hit for you', es: 'El escudo aguanta un golpe por ti' },
  bomb: { en: 'One more bomb: save it for a tight spot', es: 'Otra bomba: guárdala para un apuro' },
  beam: {
    en: 'The beam pierces everything in line',
    es: 'El rayo atraviesa todo lo que esté en línea',
  },
  ice: { en: 'Ice shatters into fast splinters', es: 'El hielo estalla en astillas veloces' },
  explosive: {
    en: 'Glowing rocks blow up: shoot them from afar',
    es: 'Las rocas ardientes explotan: dispara de lejos',
  },
  armoured: {
    en: 'Armoured rocks take five hits',
    es: 'Las rocas blindadas aguantan cinco impactos',
  },
  magnetic: { en: 'Magnets follow your ship', es: 'Los imanes siguen a tu nave' },
  comets: { en: 'Comets! Keep out of the red lanes', es: '¡Cometas! Evita las franjas rojas' },
  gale: { en: 'Gales blow your ship off course', es: 'Las ventiscas arrastran tu nave' },
  flare: { en: 'Solar flares burn the red band', es: 'Las llamaradas queman la franja roja' },
  well: {
    en: 'Gravity wells pull you in, and bend your shots',
    es: 'Los pozos de gravedad te atraen y curvan tus disparos',
  },
  swarm: { en: 'Nothing but ice', es: 'Nada más que hielo' },
  gauntlet: { en: 'Every rock, and every storm', es: 'Todas las rocas y todas las tormentas' },
};

/** What to know as a wave begins. A pick-up is explained when it appears. */
function adviceFor(world: ReadonlyWorld, wave: number): LocalText | undefined {
  if (wave === 1) return GOAL;
  if (wave === 2 && world.rules >= 2) return STREAK;
  const { brings } = planOf(world, wave);
  return brings && !PICKUP_KINDS.some((kind) => kind === brings) ? ADVICE[brings] : undefined;
}

function announce(world: ReadonlyWorld, wave: number): Banner {
  const { isBoss, sector } = planOf(world, wave);
  if (isBoss) return BOSSES[sector];
  const isNewSector = world.rules >= 2 && wave % WAVES_IN_SECTOR === 1;
  return {
    title: isNewSector ? SECTORS[sector] : fillText(WAVE, { wave }),
    text: adviceFor(world, wave) ?? HARDER,
  };
}

/** What the wave that has just been won paid, if anything. */
function bonusText(world: ReadonlyWorld): LocalText | undefined {
  const { paidPoints: points, paidMultiplier: multiplier } = world.resource(Bonus);
  return points > 0 ? fillText(BONUS, { points, multiplier }) : undefined;
}

function newPickupAdvice(world: ReadonlyWorld): LocalText | undefined {
  const pickup = world.query(Pickup).find((each) => world.get(each, Pickup).isNew);
  if (!pickup) return undefined;
  const age = world.tuning(Tuning).pickup.lifetime - world.get(pickup, Lifetime).seconds;
  return age < 2 * READING_SECONDS ? ADVICE[world.get(pickup, Pickup).kind] : undefined;
}

export function banner({ wave }: AsteroidsStatus, world: ReadonlyWorld): Banner | undefined {
  if (waveAhead(world) > wave) {
    // Advice can wait, since it is also shown as its wave begins.
    const { title, text } = announce(world, wave + 1);
    return { title, text: bonusText(world) ?? text };
  }
  const { waveBeganAt, isWon } = world.resource(Campaign);
  const boss = world.first(Boss);
  const state = boss && world.get(boss, Boss).state;
  if (state === 'arriving') return announce(world, wave);
  if (state === 'dying') return { title: CLEARED, text: isWon ? bonusText(world) : EXTRA_LIFE };
  const isFresh = world.time - waveBeganAt < READING_SECONDS;
  const text = (isFresh && adviceFor(world, wave)) || newPickupAdvice(world);
  return text ? { text } : undefined;
}
