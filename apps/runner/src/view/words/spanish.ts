import type { Translation } from '@playhead/input';
import about from '../../../about.json';
import type { english } from './english';

/** Every word of the game, in Spanish. */
export const spanish: Translation<typeof english> = {
  tagline: about.es.tagline,

  'action.left': 'Izquierda',
  'action.right': 'Derecha',
  'action.jump': 'Saltar',
  'action.special': 'Onda expansiva',
  'action.healthUp': 'Truco: salud +1',
  'action.healthDown': 'Truco: salud −1',
  'action.abilityUp': 'Truco: energía +1',
  'action.abilityDown': 'Truco: energía −1',
  'action.invincible': 'Truco: invencibilidad',

  'hud.health': 'Salud',
  'hud.ability': 'Energía',
  'hud.score': 'Puntos',

  'banner.opening': 'Salta obstáculos para puntuar. Cada salto cuesta {cost} de energía.',
  'banner.noJump': 'Un salto necesita {count} de energía: recoge un orbe azul',
  'banner.noSpecial': 'La onda expansiva necesita {cost} de energía: tienes {ability}',

  'popUp.health': '+1 SALUD',
  'popUp.ability': '+1 ENERGÍA',
  'popUp.damage': '-{damage} SALUD',

  'ending.distance': 'Has rodado {metres} m.',
  'score.narrow': 'Saltos de un carril',
  'score.wide': 'Saltos de dos carriles',
  'score.wall': 'Saltos de tres carriles',

  'rule.score':
    'Salta un obstáculo para ganar 1, 2 o 3 puntos: tantos como carriles ocupe. Rodearlo no da puntos.',
  'rule.health': 'Chocar con él quita esa misma cantidad de salud. A cero, se acaba la partida.',
  'rule.ability':
    'Un salto cuesta 1 de energía, así que resérvala para los obstáculos anchos. La onda expansiva cuesta 5 y despeja la carretera, pero no da puntos.',
  'rule.orbs': 'Un orbe azul con un rayo da 1 de energía. Uno verde con un corazón da 1 de salud.',

  'credits.font': 'los autores del proyecto Exo 2',
  'credits.art': 'Arte, música y sonido',
  'credits.contributors': 'los colaboradores de Playhead',
};
