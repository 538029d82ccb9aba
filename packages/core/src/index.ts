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
} from './kernel/component/component';
export { choice, type Field, f64, flag, i32, list, ref, text } from './kernel/component/field';
export { definePrefab, type Prefab } from './kernel/component/prefab';
export { type Entity, NOBODY, type Ref } from './kernel/entity/entity';
export { defineEvent, type EventType } from './kernel/event/event';
export {
  type Action,
  type Actions,
  axis,
  button,
  type Input,
  type InputReader,
  point,
  type TickInput,
  vector,
} from './kernel/input/action';
export { createRandom, type Random, type WeightedTable } from './kernel/random/random';
export {
  type Outline,
  type Phase,
  type Plugin,
  type Probe,
  type System,
  SystemError,
  type Systems,
} from './kernel/schedule/schedule';
export { type Option, type Options, type OptionValues, option } from './kernel/settings/option';
export type { PlayerRange } from './kernel/settings/players';
export { type Ranged, ranged, type TuningRange } from './kernel/settings/range';
export type { DataSchema } from './kernel/settings/start-data';
export { resolveTunable, type Tunable } from './kernel/settings/tunable';
export {
  defineTuning,
  type Tuning,
  type TuningOverrides,
  type TuningValues,
} from './kernel/settings/tuning';
export type { Hasher } from './kernel/state/hasher';
export { type Immutable, shared } from './kernel/state/plain-data';
export { defineResource, type Resource } from './kernel/state/resource';
export { defineTimer, TICKS_PER_SECOND, type Timer } from './kernel/time/timer';
export { since } from './kernel/version/since';
export type { Version } from './kernel/version/version';
export type { Inspection, ReadonlyWorld, RunSettings, World } from './kernel/world/world';
export {
  type CellOutline,
  type MapObject,
  type PlayableMap,
  tileOutlines,
} from './maps/playable-map';
export { type MapSpawner, spawnObjects } from './maps/spawn-objects';
export { type MapTerrain, type MapTerrainOptions, terrainOf } from './maps/terrain';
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
export { type FieldOfViewOptions, fieldOfView } from './maths/navigation/field-of-view';
export {
  createFlowField,
  type FlowField,
  type FlowFieldOptions,
  flowDirection,
  updateFlowField,
} from './maths/navigation/flow-field';
export type { NavigationOptions } from './maths/navigation/ground';
export {
  continuePathSearch,
  findPath,
  type PathOptions,
  type PathSearch,
  type PathSearchOptions,
  startPathSearch,
} from './maths/navigation/path';
export { atan2, cos, exp, log, polar, pow, sin } from './maths/portable';
export { type AutomatonRule, majorityRule, stepAutomaton } from './maths/tiles/automaton';
export { floodFill } from './maths/tiles/flood-fill';
export { castGridRay, type TileHit } from './maths/tiles/grid-ray';
export type {
  ColorFill,
  DrawableMap,
  ImageStamp,
  MapPicture,
  PictureLayer,
  PictureOptions,
  Stamps,
  TextStamp,
} from './maths/tiles/map-picture';
export {
  type Cell,
  cellArea,
  cellAt,
  cellCentre,
  createTileGrid,
  parseTileGrid,
  setTile,
  type TileGrid,
  type TileGridOptions,
  type TileTest,
  tileAt,
  type WritableTileGrid,
} from './maths/tiles/tile-grid';
export { cellsWithin } from './maths/tiles/tile-queries';
export { castTileRay } from './maths/tiles/tile-ray-engine-1';
export {
  type Easing,
  easeIn,
  easeInOut,
  easeOut,
  easeOutBack,
  easeOutElastic,
} from './maths/tween/easing';
export {
  type Timing,
  type TweenPathPlan,
  type TweenPlan,
  tween,
  tweenPath,
} from './maths/tween/tween';
export { CANCELLED, choose, chooser, chosen } from './plugins/choice/choice';
export { Collider, defineLayers, Swept } from './plugins/collision/collider';
export { collision } from './plugins/collision/collision';
export {
  ContactBegan,
  ContactEnded,
  contacts,
  countContacts,
  newContacts,
} from './plugins/collision/contacts';
export {
  castRay,
  entitiesAt,
  entitiesWithin,
  type LayerFilter,
  type RayHit,
} from './plugins/collision/spatial-queries';
export { Climb, Elevation, isAirborne, Landed } from './plugins/elevation/elevation';
export { Damaged, Died, damage, Healed, Health, heal, health, Safe } from './plugins/health/health';
export { CostsLife, LifeLost, Lives, livesOf, loseLife, setLives } from './plugins/health/lives';
export { attach, ChildOf, childrenOf, hierarchy } from './plugins/hierarchy/hierarchy';
export { Expired, Lifetime, lifetime } from './plugins/lifetime/lifetime';
export { inMode } from './plugins/modes/in-mode';
export {
  defineModes,
  type Mode,
  type ModeOptions,
  type Modes,
  modeOf,
  setMode,
} from './plugins/modes/mode';
export { belongsTo, ModeChanged, type ModeSystems, modes } from './plugins/modes/modes';
export {
  Driven,
  movement,
  Position,
  Rotation,
  Spin,
  Teleported,
  teleport,
  Velocity,
} from './plugins/movement/movement';
export { SpeedControl, speedControl } from './plugins/movement/speed-control';
export { offsetBetween, WrapArea, Wraps, wrapAround } from './plugins/movement/wrap-around';
export { playerColor } from './plugins/players/color';
export { OwnedBy, ownerOf } from './plugins/players/owner';
export { pooling } from './plugins/pooling/pooling';
export { addScore, Score, Scored, score, scoreOf, Worth } from './plugins/score/score';
export { farSleepers, KeepsAwake, SleepsWhenFar, sleepWhenFar } from './plugins/sleep/sleep';
export { type TimedSpawningOptions, timedSpawning } from './plugins/spawning/timed-spawning';
export {
  Wave,
  WaveBegan,
  WaveCleared,
  type WaveSpawningOptions,
  waveSpawning,
} from './plugins/spawning/wave-spawning';
export { Chaser, type ChasingOptions, chasing } from './plugins/top-down/chasing';
export { Mover, Solid } from './plugins/top-down/mover';
export type { TopDownTerrain } from './plugins/top-down/slider';
export { type TopDownOptions, topDownMovement } from './plugins/top-down/top-down';
export type { Boards } from './run/boards/boards';
export { type RunScore, scoreRun } from './run/boards/score-run';
export { MAX_REPLAY_BYTES } from './run/replay/format';
export { type Replay, readReplay } from './run/replay/replay';
export { type Verdict, verifyReplay } from './run/replay/verify-replay';
export type { SaveContents, SavedEntity } from './run/save/contents';
export { loadSim } from './run/save/load-sim';
export { type BareWorld, createWorld } from './run/sim/bare-world';
export {
  type Bot,
  defineGame,
  type Game,
  type GameDefinition,
  type ReadonlySim,
  type Status,
} from './run/sim/game';
export type { Sim } from './run/sim/sim';
export { createSim } from './run/sim/simulation';
export type { Snapshot } from './run/sim/snapshot';
export type { RunStart, SimOptions } from './run/sim/start';

// For Playhead's other packages.

/** @internal */
export { mapReading } from './maps/map-reading';
/** @internal */
export type { MapReading } from './maps/place';
/** @internal */
export type { TerrainLayer, TileKind } from './maps/playable-map';
/** @internal */
export { MAX_CHOICES } from './plugins/choice/choice';
/** @internal */
export { dailySeed } from './run/boards/daily-seed';
/** @internal */
export { MAX_SAVE_BYTES } from './run/save/format';
/** @internal */
export { resolveStart } from './run/sim/start';
