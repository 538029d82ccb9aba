export { blinkAlpha } from './animation/blink';
export { type Clip, type ClipFrame, type ClipOptions, createClip, frameAt } from './animation/clip';
export { ClipSprite } from './animation/clip-sprite';
export { damp } from './animation/damp';
export { motion, sway } from './animation/motion';
export { type AsepriteOptions, aseprite } from './assets/aseprite';
export type { AsepriteSheet } from './assets/aseprite-clips';
export { type AtlasOptions, atlas } from './assets/atlas';
export type { Atlas } from './assets/atlas-frames';
export { type WebFontOptions, webFont } from './assets/web-font';
export type { Camera } from './camera/camera';
export { addFilter, type FilterOptions } from './filters/add-filter';
export {
  type ShaderFilter,
  type ShaderFilterOptions,
  shaderFilter,
  type Uniforms,
} from './filters/shader-filter';
export { createFlash, type Flash, type FlashOptions } from './flash/flash';
export { type FollowOptions, followCamera } from './follow/follow';
export { type FrameTargetsOptions, frameTargets } from './follow/frame-targets';
export { addGhost, type GhostOptions } from './ghost/add-ghost';
export type { Place, Places } from './interpolation/history';
export type { Light, LightStyle, ShadowCasters } from './lights/light';
export { addLights, type Lights, type LightsOptions } from './lights/lights';
export { type ModeView, type ModeViewOptions, showInMode } from './loading/show-in-mode';
export { addMinimap, type MinimapMarker, type MinimapOptions } from './minimap/minimap';
export {
  type ColorStops,
  fillRadial,
  type RadialOptions,
  verticalGradient,
} from './painting/gradients';
export { noiseAt } from './painting/noise';
export { fillPath, type ShadowOptions, strokePath, withShadow } from './painting/paint';
export { ellipsePath, polygonPath, starPath } from './painting/paths';
export { addPane, type PaneOptions } from './panes/pane';
export { type SplitScreenOptions, splitScreen } from './panes/split-screen';
export { addParallax, type ParallaxOptions } from './parallax/parallax';
export {
  type Burst,
  createParticles,
  type ParticleOptions,
  type Particles,
} from './particles/particles';
export { playerMarker } from './players/players';
export type { Decal, Fill, Strip } from './projection/ground';
export {
  createIsometricCamera,
  type IsometricCamera,
  type IsometricSettings,
} from './projection/isometric-camera';
export {
  createPerspectiveCamera,
  type PerspectiveCamera,
  type PerspectiveSettings,
} from './projection/perspective-camera';
export type { Point3, ProjectedPoint, Projection } from './projection/projection';
export { type BoxSize, boxFaces, type Face } from './projection/solid';
export { createSpace, type Space, type SpaceOptions } from './projection/space';
export type { Billboard, Material, Polyhedron } from './projection/standing';
export type { RendererKind } from './renderer/backend';
export { createRenderer, type Renderer, type RendererOptions } from './renderer/renderer';
export {
  type Art,
  defineScene,
  type Scene,
  type SceneDefinition,
  type StageOf,
} from './scene/scene';
export { blendShots, directCamera, type Shot, type ShotOptions } from './shots/shots';
export { createSketch, type Sketch, type SketchStyle } from './sketch/sketch';
export { sortByY } from './sorting/sort-by-y';
export type { Frame, Stage } from './stage/stage';
export {
  createFloatingText,
  type FloatingText,
  type FloatingTextOptions,
  type FloatingTextStyle,
} from './text/floating-text';
export { type ScoreLabel, type ScoreOptions, showScores } from './text/scores';
export { drawn } from './texture/drawn';
export { image } from './texture/image';
export { type PixelOptions, pixels } from './texture/pixels';
export { type ShapeOptions, shape } from './texture/shape';
export type { Baker, Loaded, Paint, TextureShape, TextureSource } from './texture/texture-source';
export { addTiledMap, type TiledMapOptions } from './tiled-map/add-tiled-map';
export { type ImageUrls, type MapArt, tiledMap } from './tiled-map/map-art';
export { type AutoTiles, autoTiles, type Joins } from './tiles/auto-tiles';
export { addTileLayer, type TileLayerOptions } from './tiles/tile-layer';
export { createDottedLine, type DottedLine, type DottedLineOptions } from './trail/dotted-line';
export { bindTrail, type TrailOptions, type TrailStyle } from './trail/trail';
export type { Transition } from './transitions/transition';
export {
  addTransitions,
  type TransitionOptions,
  type Transitions,
} from './transitions/transitions';
export { bindSprites, type SpriteOptions } from './view/bind-sprites';
export { bindView, type ViewBinding, type ViewOptions } from './view/bind-view';
export type { Terms } from './view/terms';
export type { Size } from './viewport/viewport';
export type { BarStyle } from './widgets/bar';
export { type BarOptions, bindBars } from './widgets/bind-bars';
export { bindLabels, type LabelOptions } from './widgets/bind-labels';
export type { NineSlice } from './widgets/nine-slice';
export type { TextBoxOptions } from './widgets/text-box';
