// What the player is told as a level starts, and between its waves.

import type { ReadonlyWorld } from '@playhead/core';
import { type Device, fillText, type LocalText } from '@playhead/input';
import type { Banner } from '@playhead/shell';
import { Doses, Warning } from '../sim/components';
import { LEVELS, levelOf, type Novelty, noveltyOf } from '../sim/levels';
import type { BacteriaStatus } from '../sim/status';
import { Tuning } from '../sim/tuning';
import { NextWave } from '../sim/waves';
import { SCORES } from './layout';

/** How long a level's title shows, and how long its lesson. */
const SECONDS = { title: 2.5, firstHint: 6, lesson: 10 };

const HOW_TO_INJECT: Record<Device, LocalText> = {
  keyboard: {
    en: 'Click a colony (or arrows and Space)',
    es: 'Haz clic en una colonia (o usa flechas y Espacio)',
  },
  touch: { en: 'Tap a colony', es: 'Toca una colonia' },
  gamepad: {
    en: 'Aim with the stick and press A',
    es: 'Apunta a una colonia con el stick y pulsa A',
  },
};

const HINT = {
  en: '{inject} before it bursts. Bigger pays more.',
  es: '{inject} antes de que estalle. Las grandes valen más.',
};

const RIVALS_HINT = {
  en: 'Bigger pays more, but only to whoever takes it first.',
  es: 'Las grandes valen más, pero solo para quien llegue antes.',
};

/** The name of each dish and strain, and the one thing to know about it. */
export const LESSONS: Record<Novelty, { readonly name: LocalText; readonly rule: LocalText }> = {
  pond: {
    name: { en: 'The Pond', es: 'La charca' },
    rule: {
      en: 'Each injection spreads a ring of poison. Colonies that it reaches score nothing.',
      es: 'Cada inyección extiende un anillo de veneno. Las colonias que alcanza no dan puntos.',
    },
  },
  waves: {
    name: { en: 'Waves', es: 'Oleadas' },
    rule: {
      en: 'Clear the dish and a new wave comes. Your two lives must last through them all.',
      es: 'Al limpiar la placa llega otra oleada. Tus dos vidas deben durar hasta la última.',
    },
  },
  armoured: {
    name: { en: 'Armour', es: 'Armadura' },
    rule: {
      en: 'Poison can’t get through a helmet. Inject once to crack it, and again before it closes.',
      es: 'El veneno no atraviesa un casco. Inyecta una vez para romperlo, y otra antes de que se cierre.',
    },
  },
  spring: {
    name: { en: 'Hot Spring', es: 'Fuente termal' },
    rule: {
      en: 'In the hot spring, poison spreads faster, so an early injection spoils more.',
      es: 'En la fuente termal el veneno corre más, así que inyectar pronto estropea más colonias.',
    },
  },
  dividing: {
    name: { en: 'Twins', es: 'Gemelas' },
    rule: {
      en: 'A colony with two heads divides. Take it early, or let it split and have two to watch.',
      es: 'Una colonia con dos cabezas se divide. Inyéctala pronto, o deja que se parta y vigila las dos.',
    },
  },
  friend: {
    name: { en: 'A Friend', es: 'Una amiga' },
    rule: {
      en: 'Spare the daisy, for 100 points a wave. Poison and colonies kill it, and injecting it costs 50.',
      es: 'Salva la margarita: da 100 puntos por oleada. El veneno y las colonias la matan, e inyectarla cuesta 50.',
    },
  },
  centrifuge: {
    name: { en: 'Centrifuge', es: 'Centrífuga' },
    rule: {
      en: 'The centrifuge turns the whole dish. Follow a colony round before you inject.',
      es: 'La centrífuga hace girar toda la placa. Sigue a la colonia antes de inyectar.',
    },
  },
  drifting: {
    name: { en: 'Drifters', es: 'Nadadoras' },
    rule: {
      en: 'A colony with fins swims round the rim and merges with what it meets. Watch its arrow.',
      es: 'Una colonia con aletas nada por el borde y se fusiona con lo que encuentra. Mira su flecha.',
    },
  },
  glacier: {
    name: { en: 'Glacier', es: 'Glaciar' },
    rule: {
      en: 'In the glacier, poison freezes at once. Every colony needs an injection, so start early.',
      es: 'En el glaciar el veneno se congela enseguida. Cada colonia necesita su inyección: empieza pronto.',
    },
  },
  golden: {
    name: { en: 'Gold', es: 'Oro' },
    rule: {
      en: 'A golden colony pays six times as much, but it escapes when its rays have shrunk away.',
      es: 'Una colonia dorada vale seis veces más, pero se escapa cuando se le acaban los rayos.',
    },
  },
  hive: {
    name: { en: 'The Hive', es: 'La colmena' },
    rule: {
      en: 'In the hive, colonies grow in surges. Trust the warning signs, and not their pace.',
      es: 'En la colmena las colonias crecen a tirones. Fíate de las señales de aviso, no de su ritmo.',
    },
  },
  queen: {
    name: { en: 'The Queen', es: 'La reina' },
    rule: {
      en: 'The queen comes last. She takes an injection for each pearl, and each brings her brood. If she bursts, you lose.',
      es: 'La reina llega al final. Aguanta una inyección por perla, y cada una trae a sus crías. Si estalla, pierdes.',
    },
  },
};

/** What rivals never meet. */
const LONE_NOVELTIES: readonly Novelty[] = ['waves', 'friend', 'glacier', 'queen'];

const WAVE = { en: 'Wave {wave}', es: 'Oleada {wave}' };

const CURE = {
  title: { en: 'Cured!', es: '¡Curada!' },
  text: {
    en: 'The hive is gone, and the water runs clear.',
    es: 'La colmena ha caído y el agua vuelve a ser clara.',
  },
};

/** A level is named for what it introduces, or else for its dish. */
export function levelName(level: number): LocalText {
  return LESSONS[noveltyOf(level) ?? LEVELS[level - 1].dish].name;
}

/** The level's name as it starts, each wave's before it comes, and the cure. */
export function banner(status: BacteriaStatus, world: ReadonlyWorld): Banner | undefined {
  const { level, wave, waves, score } = status;
  if (status.isCured) return CURE;
  if (level === 1 || world.rules < 2 || world.players > 1) return undefined;
  // It shares the middle of the dish with scores and warning signs, and gives way to them.
  const isQuiet = score === 0 && world.first(Warning) === undefined;
  if (world.time < SECONDS.title && isQuiet) return { title: levelName(level) };
  const left = world.timeLeft(NextWave);
  if (left === 0 || left > world.tuning(Tuning).waves.pause - SCORES.seconds) return undefined;
  const isQueenNext = levelOf(world).hasQueen && wave + 1 === waves;
  return { title: isQueenNext ? LESSONS.queen.name : fillText(WAVE, { wave: wave + 1 }) };
}

/** One line of help, for the quiet seconds at the start of a level that has something new. */
export function hint(
  { level }: BacteriaStatus,
  world: ReadonlyWorld,
  device: Device,
): LocalText | undefined {
  if (level === 1) {
    if (world.time > SECONDS.firstHint) return undefined;
    return world.players > 1 ? RIVALS_HINT : fillText(HINT, { inject: HOW_TO_INJECT[device] });
  }
  const queen = world.first(Doses);
  if (
    queen !== undefined &&
    world.get(queen, Doses).left === world.tuning(Tuning).strains.queen.doses
  ) {
    return LESSONS.queen.rule;
  }
  const novelty = noveltyOf(level);
  if (!novelty || world.rules < 2 || world.time > SECONDS.lesson) return undefined;
  return world.players > 1 && LONE_NOVELTIES.includes(novelty) ? undefined : LESSONS[novelty].rule;
}
