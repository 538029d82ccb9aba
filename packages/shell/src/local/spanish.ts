import type { Translation } from '@playhead/input';
import type { localEnglish } from './english';

export const localSpanish: Translation<typeof localEnglish> = {
  'local.title': 'Jugar juntos',
  'local.players': 'Jugadores',
  'local.start': 'Empezar',
  'local.leave': 'Salir',
  'local.free': 'Pulsa un botón para unirte',
  'local.invite': 'Únete con',
  'local.click': 'Clic aquí',
  'local.tooFew': { one: 'Falta un jugador.', other: 'Faltan {count} jugadores.' },
  'local.unplugged': '{name}: mando desconectado',
  'local.plugIn': 'Conecta un mando o únete de otra forma',
  'local.leftKeys': 'Teclado izquierdo',
  'local.rightKeys': 'Teclado derecho',
  'local.mouse': 'Ratón',
  'local.pad': 'Mando {number}',
  'local.keys': 'Teclas',
  'local.buttons': 'Botones',
  'local.buttonsOf': 'Botones de {name}',
  'local.reset': 'Restablecer',
  'local.listening': 'Pulsa un botón…',
  'local.reserved': 'Start y las direcciones no se pueden asignar a una acción.',
  'local.otherHalf': 'La otra mitad del teclado usa {key} para {action}.',
  'local.modifier': '{key} convertiría las teclas del otro jugador en atajos.',
};
