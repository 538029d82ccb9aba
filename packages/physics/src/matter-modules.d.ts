// Matter's main file is one bundle, which holds its renderer, its runner and much else that is of no
// use here. Importing the modules themselves keeps those out of every game.

declare module 'matter-js/src/body/Body.js' {
  export { Body as default } from 'matter-js';
}

declare module 'matter-js/src/collision/Collision.js' {
  export { Collision as default } from 'matter-js';
}

declare module 'matter-js/src/collision/Detector.js' {
  export { Detector as default } from 'matter-js';
}

declare module 'matter-js/src/collision/Pair.js' {
  export { Pair as default } from 'matter-js';
}

declare module 'matter-js/src/collision/Pairs.js' {
  export { Pairs as default } from 'matter-js';
}

declare module 'matter-js/src/collision/Resolver.js' {
  export { Resolver as default } from 'matter-js';
}
