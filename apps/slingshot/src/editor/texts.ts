export const EDITOR = {
  name: { en: 'Level Editor', es: 'Editor de niveles' },
  board: {
    en: 'The level. Arrows move the chosen piece, R turns it and Delete removes it.',
    es: 'El nivel. Las flechas mueven la pieza elegida, R la gira y Supr la borra.',
  },
  title: { en: "The level's title", es: 'Título del nivel' },
  back: { en: 'Back', es: 'Volver' },
  undo: { en: 'Undo', es: 'Deshacer' },
  redo: { en: 'Redo', es: 'Rehacer' },
  snap: { en: 'Snap', es: 'Imán' },
  setup: { en: 'Setup', es: 'Ajustes' },
  test: { en: 'Test', es: 'Probar' },
  share: { en: 'Share', es: 'Compartir' },
  hand: { en: 'Move', es: 'Mover' },
  iron: { en: 'Iron', es: 'Hierro' },
  turnLeft: { en: 'Turn left', es: 'Girar a la izquierda' },
  turnRight: { en: 'Turn right', es: 'Girar a la derecha' },
  smaller: { en: 'Smaller', es: 'Reducir' },
  larger: { en: 'Larger', es: 'Agrandar' },
  material: { en: 'Change the material', es: 'Cambiar el material' },
  shield: { en: 'Change the shield', es: 'Cambiar el escudo' },
  copy: { en: 'Copy', es: 'Copiar' },
  remove: { en: 'Delete', es: 'Borrar' },
  zoomIn: { en: 'Zoom in', es: 'Acercar' },
  zoomOut: { en: 'Zoom out', es: 'Alejar' },
};

export const TOOL_NAMES = {
  grump: { en: 'Grump', es: 'Gruñón' },
  crate: { en: 'Crate', es: 'Caja' },
  post: { en: 'Post', es: 'Poste' },
  beam: { en: 'Beam', es: 'Viga' },
  roof: { en: 'Roof', es: 'Tejado' },
  ball: { en: 'Ball', es: 'Bola' },
  keg: { en: 'Keg', es: 'Barril' },
  hill: { en: 'Hill', es: 'Colina' },
  island: { en: 'Island', es: 'Isla' },
  rope: { en: 'Rope', es: 'Cuerda' },
  bridge: { en: 'Bridge', es: 'Puente' },
  hinge: { en: 'Hinge', es: 'Bisagra' },
  mill: { en: 'Mill', es: 'Molino' },
  flier: { en: 'Flier', es: 'Volador' },
  bumper: { en: 'Bumper', es: 'Rebote' },
  wind: { en: 'Wind', es: 'Viento' },
  gates: { en: 'Gates', es: 'Puertas' },
};

/** The line over the board: for the tool in hand, or for none. */
export const TIPS = {
  hand: {
    en: 'Pick a piece below, or drag one that is here. Win your level to share it.',
    es: 'Elige una pieza abajo o arrastra una de aquí. Gana tu nivel para compartirlo.',
  },
  won: {
    en: 'You have won this level, so it can be shared. A change means winning it again.',
    es: 'Has ganado este nivel y puedes compartirlo. Si lo cambias, tendrás que volver a ganarlo.',
  },
  place: {
    en: 'Press an empty spot to put one there. Drag a piece to move it.',
    es: 'Pulsa un hueco para poner una pieza. Arrástrala para moverla.',
  },
  rope: {
    en: 'Drag from a block or a grump to where the rope is tied.',
    es: 'Arrastra desde un bloque o un gruñón hasta donde se ata la cuerda.',
  },
  bridge: {
    en: 'Drag from one end of the bridge to the other.',
    es: 'Arrastra de un extremo del puente al otro.',
  },
  hinge: {
    en: 'Press a block to nail it there, or where two overlap to join them.',
    es: 'Pulsa un bloque para clavarlo, o donde se crucen dos para unirlos.',
  },
  flier: { en: 'Drag along the way that it flies.', es: 'Arrastra a lo largo de su vuelo.' },
  bumper: { en: 'Drag along the way that it drifts.', es: 'Arrastra a lo largo de su recorrido.' },
  wind: { en: 'Drag the way that the wind blows.', es: 'Arrastra hacia donde sopla el viento.' },
  gates: {
    en: 'Drag from the way in to the way out.',
    es: 'Arrastra desde la entrada hasta la salida.',
  },
};

export const AMMO_NAMES = {
  basic: { en: 'Basic', es: 'Normal' },
  bomb: { en: 'Bomb', es: 'Bomba' },
  multi: { en: 'Splitter', es: 'Triple' },
  homing: { en: 'Homing', es: 'Guiada' },
  laser: { en: 'Laser', es: 'Láser' },
  balloon: { en: 'Balloon', es: 'Globo' },
  shower: { en: 'Comet', es: 'Cometa' },
};

export const SETUP = {
  title: { en: 'Stars and Scenery', es: 'Estrellas y paisaje' },
  held: {
    en: "The level's stars, in order. Press one to take it out.",
    es: 'Las estrellas del nivel, en orden. Pulsa una para quitarla.',
  },
  offered: { en: 'Add more, up to {count}:', es: 'Añade más, hasta {count}:' },
  add: { en: 'Add: {star}', es: 'Añadir: {star}' },
  takeOut: { en: 'Take out: {star}', es: 'Quitar: {star}' },
  world: { en: 'World', es: 'Mundo' },
  sling: { en: 'The sling stands', es: 'Altura del tirachinas' },
  low: { en: 'Low', es: 'Baja' },
  middling: { en: 'Halfway', es: 'Media' },
  high: { en: 'High', es: 'Alta' },
  wide: { en: 'Wider than the screen', es: 'Más ancho que la pantalla' },
};

export const PAGES = {
  noDrafts: {
    en: 'Build a level of your own, win it, and send it to a friend. Your drafts are kept in this browser.',
    es: 'Construye tu propio nivel, gánalo y envíaselo a alguien. Tus borradores se guardan en este navegador.',
  },
  create: { en: 'New Level', es: 'Nuevo nivel' },
  openFile: { en: 'Open File', es: 'Abrir archivo' },
  saveFile: { en: 'Save File', es: 'Guardar archivo' },
  won: { en: 'Ready to share', es: 'Listo para compartir' },
  notWon: { en: 'Not won yet', es: 'Aún sin ganar' },
  removeOne: { en: 'Delete {title}', es: 'Borrar {title}' },
  askRemove: { en: 'Delete “{title}”?', es: '¿Borrar «{title}»?' },
  noUndo: {
    en: "A deleted draft can't be brought back.",
    es: 'Un borrador eliminado no se puede recuperar.',
  },
  checking: { en: 'Checking the win…', es: 'Comprobando la victoria…' },
  cantOpen: { en: "This level can't be opened", es: 'No se puede abrir este nivel' },
  cantShare: { en: "This level can't be shared yet", es: 'Aún no se puede compartir este nivel' },
  aboutSharing: {
    en: 'The whole level goes with your win, as proof that it can be done. Nothing is uploaded.',
    es: 'El nivel entero va con tu victoria, como prueba de que se puede ganar. No se sube nada.',
  },
  arrived: {
    en: 'A player made this level, and it has been won. Grumps: {grumps}. Stars: {stars}. Shots in that win: {shots}.',
    es: 'Alguien creó este nivel, y ya se ha ganado. Gruñones: {grumps}. Estrellas: {stars}. Tiros en esa victoria: {shots}.',
  },
  watch: { en: 'Watch the Win', es: 'Ver la victoria' },
  editCopy: { en: 'Edit a Copy', es: 'Editar una copia' },
};

export const REFUSALS = {
  tooLarge: {
    en: "A level's file can take {size} kB at most, and this one is larger.",
    es: 'El archivo de un nivel puede ocupar {size} kB como mucho, y este es mayor.',
  },
  linkTooLong: {
    en: 'A link to a level has {size} characters at most, and this one has more.',
    es: 'El enlace de un nivel tiene {size} caracteres como mucho, y este tiene más.',
  },
  damagedLink: {
    en: 'The link is damaged or was cut short. Ask for it again, or for the file.',
    es: 'El enlace está dañado o incompleto. Pídelo otra vez, o pide el archivo.',
  },
  notJson: {
    en: 'The file is empty, cut short, or not JSON in UTF-8.',
    es: 'El archivo está vacío, incompleto o no es JSON en UTF-8.',
  },
  notALevel: {
    en: 'This is not a level of Shooting Stars. A replay is opened with Open Replay, on the title.',
    es: 'Esto no es un nivel de Shooting Stars. Las repeticiones se abren desde el menú principal.',
  },
  newer: {
    en: 'It was made with a newer version of the game. Reload the page to get that.',
    es: 'Se creó con una versión más nueva del juego. Recarga la página para obtenerla.',
  },
  badValue: {
    en: 'The level has a missing or wrong value, at “{place}”.',
    es: 'Al nivel le falta un valor, o tiene uno erróneo, en «{place}».',
  },
  noRoom: { en: 'There is no room for that there.', es: 'Ahí no hay sitio para eso.' },
  tooManyPieces: {
    en: 'A level can have {pieces} pieces at most.',
    es: 'Un nivel puede tener {pieces} piezas como mucho.',
  },
  tooManyBridges: {
    en: 'A level can have {bridges} bridges at most.',
    es: 'Un nivel puede tener {bridges} puentes como mucho.',
  },
  crowded: {
    en: 'Too many pieces lie on top of one another. At most {overlaps} pairs may overlap.',
    es: 'Hay demasiadas piezas superpuestas. Pueden solaparse {overlaps} pares como mucho.',
  },
  outside: {
    en: 'Every piece must be inside the level, and one lies beyond its right edge.',
    es: 'Todas las piezas deben estar dentro del nivel, y una queda más allá del borde derecho.',
  },
  noGrumps: {
    en: 'A level needs at least one grump.',
    es: 'Un nivel necesita al menos un gruñón.',
  },
  notWon: {
    en: 'It comes with no win that works, so nothing shows that it can be won.',
    es: 'No trae una victoria válida, así que nada demuestra que se pueda ganar.',
  },
  winFirst: {
    en: 'Press Test and win it first, with no boulders. That win goes with it, as proof.',
    es: 'Pulsa Probar y gánalo primero, sin rocas. Esa victoria irá con él, como prueba.',
  },
  slowWin: {
    en: 'That win took more than {count} minutes. Win it again, sooner.',
    es: 'Esa victoria duró más de {count} minutos. Gánalo otra vez, más deprisa.',
  },
  tooManyDrafts: {
    en: 'There is room for {count} drafts. Delete one first.',
    es: 'Caben {count} borradores. Borra uno primero.',
  },
};
