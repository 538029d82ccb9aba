export { Collider, defineLayers, Swept } from './collision/collider';
export { collision } from './collision/collision';
export {
  ContactBegan,
  ContactEnded,
  contacts,
  countContacts,
  newContacts,
} from './collision/contacts';
export {
  castRay,
  entitiesAt,
  entitiesWithin,
  type LayerFilter,
  type RayHit,
} from './collision/spatial-queries';
export {
  type AnyComponent,
  type Component,
  defineComponent,
  type Exclusion,
  type FilledComponent,
  type Part,
  type ReadonlyStore,
  type Schema,
  type Store,
  type Values,
  without,
} from './component/component';
export { choice, type Field, f64, flag, i32, ref } from './component/field';
export { definePrefab, type Prefab } from './component/prefab';
export { Climb, Elevation, isAirborne, Landed } from './elevation/elevation';
export { type Entity, NOBODY, type Ref } from './entity/entity';
export { defineEvent, type EventType } from './event/event';
export { Damaged, Died, damage, Healed, Health, heal, health, Safe } from './health/health';
export { CostsLife, LifeLost, Lives, loseLife } from './health/lives';
export {
  type Action,
  type Actions,
  axis,
  button,
  type Input,
  type InputReader,
  point,
} from './input/action';
export { Expired, Lifetime, lifetime } from './lifetime/lifetime';
export {
  approach,
  clamp,
  hypot,
  lerp,
  modulo,
  type Rectangle,
  shortestWay,
  TAU,
  type Vector,
} from './maths/geometry';
export { atan2, cos, exp, log, polar, pow, sin } from './maths/portable';
export {
  Driven,
  movement,
  Position,
  Rotation,
  Spin,
  Teleported,
  teleport,
  Velocity,
} from './movement/movement';
export { SpeedControl, speedControl } from './movement/speed-control';
export { offsetBetween, WrapArea, Wraps, wrapAround } from './movement/wrap-around';
export { pooling } from './pooling/pooling';
export { createRandom, type Random, type WeightedTable } from './random/random';
export { MAX_REPLAY_BYTES } from './replay/format';
export { type Replay, readReplay } from './replay/replay';
export { type Verdict, verifyReplay } from './replay/verify-replay';
export {
  type Outline,
  type Phase,
  type Plugin,
  type Probe,
  type System,
  SystemError,
} from './schedule/schedule';
export { addScore, Score, Scored, score, Worth } from './score/score';
export { type Option, type Options, type OptionValues, option } from './settings/option';
export { resolveTunable, type Tunable } from './settings/tunable';
export { defineTuning, type Tuning } from './settings/tuning';
export { type BareWorld, createWorld } from './sim/bare-world';
export { type Bot, defineGame, type Game, type ReadonlySim, type Status } from './sim/game';
export { createSim, type Sim, type SimOptions, type Snapshot } from './sim/sim';
export { farSleepers, KeepsAwake, SleepsWhenFar, sleepWhenFar } from './sleep/sleep';
export { timedSpawning } from './spawning/timed-spawning';
export { Wave, WaveBegan, WaveCleared, waveSpawning } from './spawning/wave-spawning';
export type { Hasher } from './state/hasher';
export { type Immutable, shared } from './state/plain-data';
export { defineResource, type Resource } from './state/resource';
export { type AutomatonRule, majorityRule, stepAutomaton } from './tiles/automaton';
export { floodFill } from './tiles/flood-fill';
export type {
  DrawableMap,
  ImageStamp,
  MapPicture,
  PictureLayer,
  PictureOptions,
  Stamps,
  TextStamp,
} from './tiles/map-picture';
export {
  type Cell,
  cellArea,
  cellAt,
  createTileGrid,
  parseTileGrid,
  setTile,
  type TileGrid,
  type TileTest,
  tileAt,
  type WritableTileGrid,
} from './tiles/tile-grid';
export { castTileRay, cellsWithin, type TileHit } from './tiles/tile-queries';
export { defineTimer, TICKS_PER_SECOND, type Timer } from './time/timer';
export {
  type Easing,
  easeIn,
  easeInOut,
  easeOut,
  easeOutBack,
  easeOutElastic,
} from './tween/easing';
export { type Timing, tween, tweenPath } from './tween/tween';
export type { Inspection, ReadonlyWorld, RunSettings, World } from './world/world';
