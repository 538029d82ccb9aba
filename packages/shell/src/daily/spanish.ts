import type { Translation } from '@playhead/input';
import type { dailyEnglish } from './english';

export const dailySpanish: Translation<typeof dailyEnglish> = {
  'daily.title': 'Reto diario',
  'daily.tag': 'Diario',
  'daily.today': 'Hoy: {score}',
  'daily.streak': { one: 'Racha de 1 día', other: 'Racha de {count} días' },
  'daily.points': { one: '1 punto', other: '{count} puntos' },
  'daily.tries': { one: 'al primer intento', other: 'el mejor de {count} intentos' },
  'daily.share': 'Enviar resultado',
  'daily.send': 'Enviar',
  'daily.copy': 'Copiar',
  'daily.copied': 'Resultado copiado. Pégalo en un chat.',
  'daily.copyRefused':
    'El navegador no permitió copiar. El resultado está seleccionado: cópialo tú.',
  'daily.again': 'Otro intento',
  'daily.next': 'Hoy todos juegan la misma partida. La próxima llega en {hours} h {minutes} min.',
};
