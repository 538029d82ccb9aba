import { ReadonlyWorld, Entity, Vector, Rectangle, Random, EventType, Schema, Component, AnyComponent, Exclusion, TileGrid, TileTest, Mode, Easing, DrawableMap, Modes } from '@playhead/core';
import { Texture, Sprite, ColorSource, Container, Filter, BLEND_MODES } from 'pixi.js';

declare function blinkAlpha(world: ReadonlyWorld, entity: Entity): number;

interface ClipFrame {
    readonly texture: Texture;
    readonly seconds: number;
}
interface Clip {
    readonly frames: readonly ClipFrame[];
    readonly seconds: number;
    readonly loop: boolean;
}
interface ClipOptions {
    readonly frameSeconds?: number;
    readonly loop?: boolean;
    readonly direction?: 'forward' | 'reverse' | 'pingPong';
}
declare function createClip(pictures: readonly (Texture | ClipFrame)[], { frameSeconds, loop, direction }?: ClipOptions): Clip;
declare function frameAt({ frames, seconds, loop }: Clip, time: number): Texture;

declare class ClipSprite extends Sprite {
    time: number;
    private playing;
    get clip(): Clip | undefined;
    get isFinished(): boolean;
    play(clip: Clip, dt?: number): void;
}

declare function damp(value: number, target: number, rate: number, dt: number): number;

interface Size {
    readonly width: number;
    readonly height: number;
}
interface Framing {
    readonly size: Size | ((room: Size) => Size);
    readonly fit?: 'letterbox' | 'expand';
    readonly pixelArt?: boolean;
}

interface Camera {
    x: number;
    y: number;
    zoom: number;
    angle: number;
    readonly shakeOffset: Readonly<Vector>;
    shake(strength: number, seconds?: number): void;
    toWorld(point: Readonly<Vector>): Vector;
    toView(point: Readonly<Vector>): Vector;
    visibleArea(): Rectangle;
}

interface Place {
    x: number;
    y: number;
    angle: number;
}
type Places = {
    readonly [Field in keyof Place]: ArrayLike<number>;
};

interface TextureShape extends Size {
    readonly anchor?: Readonly<Vector>;
    readonly detail?: number;
    readonly resolution?: number;
}
type Paint = (context: CanvasRenderingContext2D) => void;
interface Baker {
    bake(shape: TextureShape, paint: Paint): Texture;
    readonly pixelArt: boolean;
    onDestroy(listener: () => void): () => void;
}
interface TextureSource<T = Texture> {
    load(baker: Baker): T | Promise<T>;
}
type TextureSources = TextureSource<unknown> | readonly TextureSources[] | {
    readonly [name: string]: TextureSources;
};
type Loaded<S> = S extends TextureSource<infer T> ? T : S extends readonly (infer Item)[] ? Loaded<Item>[] : {
    readonly [K in keyof S]: Loaded<S[K]>;
};

type NamedSources = Readonly<Record<string, TextureSources>>;
interface Art<Sources = NamedSources, Layer extends string = string> {
    readonly textures?: Sources;
    readonly layers: readonly Layer[];
}
type StageOf<A extends Art> = Stage<Loaded<NonNullable<A['textures']>>, A['layers'][number]>;
interface Scene extends Framing, Art {
    readonly background?: ColorSource;
    readonly paintsOnDemand?: boolean;
    setup?(stage: Stage): void;
}
interface SceneDefinition<Sources, Layer extends string> extends Omit<Scene, keyof Art | 'setup'>, Art<Sources, Layer> {
    setup?(stage: Stage<Loaded<Sources>, NoInfer<Layer>>): void;
}
declare function defineScene<Sources extends NamedSources, const Layer extends string>(scene: SceneDefinition<Sources, Layer>): Scene;

type RendererKind = 'webgl' | 'canvas';

interface Frame {
    readonly dt: number;
    readonly time: number;
    readonly alpha: number;
}
type NumericField<S extends Schema> = {
    [K in keyof S & string]: S[K]['initial'] extends number ? K : never;
}[keyof S & string];
interface Stage<Textures = unknown, Layer extends string = string> extends Baker {
    readonly world: ReadonlyWorld;
    readonly textures: Textures;
    readonly layers: {
        readonly [Name in Layer]: Container;
    };
    readonly backdrop: Container;
    readonly overlay: Container;
    readonly size: Size;
    readonly pixelScale: number;
    readonly camera: Camera;
    readonly rendererKind: RendererKind;
    readonly reducedMotion: boolean;
    readonly quality: number;
    readonly hasHud: boolean;
    readonly localPlayers: readonly number[];
    readonly random: Random;
    on<T>(type: EventType<T>, listener: (payload: T, world: ReadonlyWorld) => void): () => void;
    onTick(listener: (world: ReadonlyWorld) => void): () => void;
    onFrame(listener: (frame: Frame) => void): () => void;
    onLateFrame(listener: (frame: Frame) => void): () => void;
    onResize(listener: (size: Size) => void): () => void;
    onReset(listener: (world: ReadonlyWorld) => void): () => void;
    onRollback(listener: (tick: number) => void): () => void;
    placeOf(entity: Entity, into?: Place): Place;
    placesOf(entities: readonly Entity[]): Places;
    track<S extends Schema>(component: Component<S>, field: NumericField<S>): (entity: Entity) => number;
    setPointerMapping(toWorld: (viewPoint: Vector) => Vector, toView?: (worldPoint: Vector) => Vector | undefined): void;
    toView(worldPoint: Vector): Vector | undefined;
}

declare function motion(stage: Pick<Stage, 'reducedMotion'>, amount: number): number;
declare function sway(stage: Pick<Stage, 'reducedMotion'>, size: number, phase: number): number;

interface AsepriteSheet<Tag extends string = string> {
    readonly frames: readonly Texture[];
    readonly clips: Readonly<Record<Tag, Clip>>;
    readonly timeline: Clip;
}

interface SheetOptions<Data = object | string> {
    readonly data: Data;
    readonly image?: string;
    readonly anchor?: Readonly<Vector>;
}

interface AsepriteOptions<Tag extends string = string> extends SheetOptions {
    readonly tags?: readonly Tag[];
}
declare function aseprite<const Tag extends string = string>(options: AsepriteOptions<Tag>): TextureSource<AsepriteSheet<NoInfer<Tag>>>;

interface Atlas<FrameName extends string = string, Animation extends string = string> {
    readonly frames: Readonly<Record<FrameName, Texture>>;
    readonly clips: Readonly<Record<Animation, Clip>>;
}

interface AtlasOptions<Data = object | string, FrameName extends string = string> extends SheetOptions<Data> {
    readonly frames?: readonly FrameName[];
    readonly frameSeconds?: number;
}
type KeysIn<Data, Field extends string> = Data extends {
    readonly [Name in Field]: infer Value;
} ? Value extends readonly unknown[] ? string : keyof Value & string : string;
declare function atlas<Data extends object | string, const FrameName extends string = KeysIn<Data, 'frames'>>(options: AtlasOptions<Data, FrameName>): TextureSource<Atlas<NoInfer<FrameName>, KeysIn<Data, 'animations'>>>;

interface WebFontOptions {
    readonly family: string;
    readonly weight?: 100 | 200 | 300 | 400 | 500 | 600 | 700 | 800 | 900;
    readonly style?: 'normal' | 'italic';
}
declare function webFont(url: string, { family, weight, style }: WebFontOptions): TextureSource<string>;

interface FilterOptions<Layer extends string = string> {
    readonly on?: Layer | Container;
}
declare function addFilter<Layer extends string>(stage: Stage<unknown, Layer>, filter: Filter, { on }?: FilterOptions<NoInfer<Layer>>): () => void;

type Uniforms = Record<string, number | number[]>;
interface ShaderFilterOptions<Values extends Uniforms = Uniforms> {
    readonly fragment: string;
    readonly uniforms?: Values;
    readonly padding?: number;
}
type ShaderFilter<Values extends Uniforms = Uniforms> = Filter & {
    readonly uniforms: Values;
};
declare function shaderFilter<Values extends Uniforms>({ fragment, uniforms, padding, }: ShaderFilterOptions<Values>): ShaderFilter<Values>;

type Blend = Extract<BLEND_MODES, 'normal' | 'add' | 'multiply' | 'screen'>;

interface FlashOptions {
    readonly color?: number | string;
    readonly seconds?: number;
}
interface Flash {
    start(entity: Entity): void;
}
declare function createFlash(stage: Stage, options?: FlashOptions): Flash;

interface FollowOptions {
    readonly target: AnyComponent;
    readonly player?: number | (() => number);
    readonly bounds?: Rectangle | ((world: ReadonlyWorld) => Rectangle);
    readonly offset?: Partial<Vector> | ((world: ReadonlyWorld) => Partial<Vector>);
    readonly deadZone?: Partial<Vector>;
    readonly lookAhead?: {
        readonly across?: number;
        readonly up?: number;
        readonly down?: number;
    };
    readonly lag?: number;
    readonly lookAheadLag?: number;
}
declare function followCamera(stage: Stage, options: FollowOptions): void;

type Terms = AnyComponent | readonly [AnyComponent, ...(AnyComponent | Exclusion)[]];

interface FrameTargetsOptions {
    readonly targets: Terms;
    readonly margin?: number;
    readonly minZoom?: number;
    readonly maxZoom?: number;
    readonly bounds?: Rectangle | ((world: ReadonlyWorld) => Rectangle);
    readonly lag?: number;
}
declare function frameTargets(stage: Stage, options: FrameTargetsOptions): void;

interface GhostOptions<Textures = unknown, Layer extends string = string> {
    readonly alpha?: number;
    readonly isShown?: (ghost: ReadonlyWorld, world: ReadonlyWorld) => boolean;
    setup(ghost: Stage<Textures, Layer>): void;
}
declare function addGhost<Textures, Layer extends string>(stage: Stage<Textures, Layer>, { alpha, isShown, setup }: GhostOptions<NoInfer<Textures>, NoInfer<Layer>>): void;

interface LightStyle {
    readonly radius: number;
    readonly color?: number | string;
    readonly intensity?: number;
    readonly flicker?: number;
    readonly glow?: number;
    readonly cone?: number;
    readonly angle?: number;
    readonly offset?: Partial<Vector>;
}
type Light = {
    -readonly [Key in keyof LightStyle]: LightStyle[Key];
} & Vector;
interface ShadowCasters {
    readonly grid: TileGrid | ((world: ReadonlyWorld) => TileGrid | undefined);
    readonly isOpaque?: TileTest;
    readonly depth?: number;
}

interface LightsOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly ambient: number | string | ((world: ReadonlyWorld) => number | string);
    readonly shadows?: ShadowCasters;
}
interface Lights {
    bind(terms: Terms, style: LightStyle | ((entity: Entity, world: ReadonlyWorld) => LightStyle | undefined)): void;
    add(light: Light): Light;
    remove(light: Light): void;
    pulse(light: Light, seconds?: number): void;
}
declare function addLights<Layer extends string>(stage: Stage<unknown, Layer>, { layer, ambient, shadows }: LightsOptions<NoInfer<Layer>>): Lights;

interface ModeViewOptions<Sources, Textures = unknown, Layer extends string = string> {
    readonly textures?: Sources;
    readonly preloadIn?: Mode | readonly Mode[];
    setup(stage: Stage<Textures & Loaded<Sources>, Layer>): void;
    readonly cover?: boolean;
    failureText?(error: Error): string;
}
interface ModeView {
    readonly isWaiting: boolean;
    readonly progress: number;
    readonly error: Error | undefined;
    retry(): void;
}
declare function showInMode<Textures, Layer extends string, Sources extends Readonly<Record<string, TextureSources>> = Record<never, never>>(stage: Stage<Textures, Layer>, modes: Mode | readonly Mode[], options: ModeViewOptions<Sources, NoInfer<Textures>, NoInfer<Layer>>): ModeView;

interface MinimapMarker {
    readonly terms: Terms;
    readonly color: number | string;
    readonly size?: number;
}
interface MinimapOptions {
    readonly grid: TileGrid | ((world: ReadonlyWorld) => TileGrid | undefined);
    readonly color: (tile: number, column: number, row: number, world: ReadonlyWorld) => number | undefined;
    readonly size: Size;
    readonly markers?: readonly MinimapMarker[];
    readonly area?: Rectangle | ((world: ReadonlyWorld) => Rectangle);
    readonly corner?: 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight';
    readonly margin?: number | Readonly<Vector>;
    readonly background?: number | string;
}
declare function addMinimap(stage: Stage, options: MinimapOptions): Container;

type ColorStops = readonly (readonly [share: number, color: string])[];
interface RadialOptions extends Partial<Vector> {
    readonly focus?: Vector;
    readonly path?: Path2D;
}
declare function verticalGradient(context: CanvasRenderingContext2D, top: number, bottom: number, stops: ColorStops): CanvasGradient;
declare function fillRadial(context: CanvasRenderingContext2D, radius: number, stops: ColorStops, { x, y, focus, path }?: RadialOptions): void;

declare function noiseAt(seed: number, column: number, row?: number): number;

declare function fillPath(context: CanvasRenderingContext2D, path: Path2D | string, color: string | CanvasGradient): void;
declare function strokePath(context: CanvasRenderingContext2D, path: Path2D | string, color: string | CanvasGradient, width: number): void;
interface ShadowOptions {
    readonly color: string;
    readonly blur: number;
    readonly drop?: number;
}
declare function withShadow(context: CanvasRenderingContext2D, { color, blur, drop }: ShadowOptions, draw: () => void): void;

declare function ellipsePath(x: number, y: number, radiusX: number, radiusY?: number): Path2D;
declare function polygonPath(points: readonly (Vector | readonly number[])[], { isClosed }?: {
    readonly isClosed?: boolean;
}): Path2D;
declare function starPath(points: number, outerRadius: number, innerRadius: number): Path2D;

interface PaneOptions<Textures = unknown, Layer extends string = string> {
    readonly area: Rectangle | ((size: Size, world: ReadonlyWorld) => Rectangle);
    readonly background?: ColorSource;
    setup(pane: Stage<Textures, Layer>): void;
}
declare function addPane<Textures, Layer extends string>(stage: Stage<Textures, Layer>, { area, background, setup }: PaneOptions<NoInfer<Textures>, NoInfer<Layer>>): Container;

interface SplitScreenOptions<Textures = unknown, Layer extends string = string> {
    readonly count?: number | ((world: ReadonlyWorld) => number);
    readonly layout?: 'columns' | 'rows';
    readonly gap?: number;
    readonly gapColor?: ColorSource;
    setup(pane: Stage<Textures, Layer>, index: number): void;
}
declare function splitScreen<Textures, Layer extends string>(stage: Stage<Textures, Layer>, options: SplitScreenOptions<NoInfer<Textures>, NoInfer<Layer>>): void;

interface ParallaxOptions<Layer extends string = string> {
    readonly layer: Layer;
    readonly texture: Texture;
    readonly factor: number | Readonly<Vector>;
    readonly drift?: number | Readonly<Vector>;
    readonly repeat?: 'x' | 'xy';
    readonly y?: number;
    readonly scale?: number;
    readonly tint?: number | string;
    readonly alpha?: number;
    readonly blend?: Blend;
}
declare function addParallax<Layer extends string>(stage: Stage<unknown, Layer>, options: ParallaxOptions<NoInfer<Layer>>): Container;

type Spread = number | readonly [min: number, max: number];
type Fade = number | readonly [start: number, end: number];
interface ParticleMotion {
    readonly seconds?: Spread;
    readonly speed?: Spread;
    readonly angle?: number;
    readonly spread?: number;
    readonly velocity?: Readonly<Vector>;
    readonly radius?: number;
    readonly gravity?: number | Readonly<Vector>;
    readonly drag?: number;
    readonly spin?: Spread;
    readonly align?: boolean;
    readonly size?: Spread;
    readonly scale?: Fade;
    readonly alpha?: Fade;
}

interface ParticleStyle extends ParticleMotion {
    readonly tint?: number | string | readonly (number | string)[];
}
interface ParticleOptions<Layer extends string = string> extends ParticleStyle {
    readonly layer: Layer | Container;
    readonly texture: Texture | readonly Texture[];
    readonly blend?: Blend;
    readonly max?: number;
}
interface Burst extends ParticleStyle {
    readonly x: number;
    readonly y: number;
    readonly count?: number;
}
interface Particles {
    readonly count: number;
    burst(burst: Burst): void;
}
declare function createParticles<Layer extends string>(stage: Stage<unknown, Layer>, { layer, texture, blend, max, ...style }: ParticleOptions<NoInfer<Layer>>): Particles;

declare function playerMarker(player: number, { font }?: {
    readonly font?: string;
}): TextureSource;

interface Point3 extends Vector {
    readonly z: number;
}
interface ProjectedPoint extends Vector {
    readonly scale: number;
}
interface Projection {
    viewHeight: number;
    readonly near: number;
    eye(): Point3;
    depthOf(point: Point3): number;
    toView(point: Point3): ProjectedPoint;
    toGround(point: Vector): Vector | undefined;
    groundAt(depth: number): Point3;
    readonly roll: number;
}

interface Fill {
    readonly color: number;
    readonly alpha?: number;
}
interface Strip extends Fill {
    readonly from: Vector;
    readonly to: Vector;
    readonly width: number;
    readonly pieces?: number;
}
interface Decal extends Vector {
    readonly texture: Texture;
    readonly width: number;
    readonly depth?: number;
    readonly tint?: number;
    readonly alpha?: number;
    readonly blend?: Blend;
}

interface IsometricSettings {
    x: number;
    y: number;
    z: number;
    yaw: number;
    pitch: number;
    zoom: number;
}
type IsometricCamera = IsometricSettings & Projection;
declare function createIsometricCamera(settings?: Partial<IsometricSettings>): IsometricCamera;

interface PerspectiveSettings {
    x: number;
    y: number;
    z: number;
    yaw: number;
    pitch: number;
    roll: number;
    fieldOfView: number;
    near: number;
    bend: number;
}
type PerspectiveCamera = PerspectiveSettings & Omit<Projection, keyof PerspectiveSettings> & {
    horizon(): Vector;
};
declare function createPerspectiveCamera(settings?: Partial<PerspectiveSettings>): PerspectiveCamera;

interface Face {
    readonly corners: readonly Point3[];
    readonly glow?: number;
}
interface BoxSize {
    readonly width: number;
    readonly depth: number;
    readonly height: number;
}
declare function boxFaces(size: BoxSize, top?: Partial<Omit<BoxSize, 'height'>>): Face[];

interface Haze {
    readonly color: number;
    readonly from: number;
    readonly to: number;
}

interface Material {
    readonly color: number;
    readonly shade?: number;
    readonly alpha?: number;
    readonly edge?: {
        readonly color: number;
        readonly width: number;
    };
}
interface Polyhedron extends Point3, Material {
    readonly faces: readonly Face[];
}
interface Billboard extends Point3 {
    readonly picture: Texture | Container;
    readonly width: number;
    readonly height?: number;
    readonly angle?: number;
    readonly tint?: number;
    readonly alpha?: number;
    readonly blend?: Blend;
}

interface SpaceOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly camera: Projection;
    readonly haze?: Haze;
    readonly light?: Point3;
}
interface Space {
    readonly camera: Projection;
    onDraw(listener: (frame: Frame) => void): () => void;
    placeOf(entity: Entity): Point3;
    patch(corners: readonly Vector[], fill: Fill): void;
    strip(strip: Strip): void;
    decal(decal: Decal): void;
    shadow(caster: Point3 & {
        readonly radius: number;
    }): void;
    box(box: Point3 & BoxSize & Material): void;
    solid(solid: Polyhedron): void;
    billboard(billboard: Billboard): void;
}
declare function createSpace<Layer extends string>(stage: Stage<unknown, Layer>, { layer, camera, haze, light }: SpaceOptions<NoInfer<Layer>>): Space;

interface RendererOptions {
    readonly parent: HTMLElement;
    readonly preference?: RendererKind;
    readonly onProgress?: (fraction: number) => void;
}
interface Renderer {
    readonly stage: Stage;
    readonly canvas: HTMLCanvasElement;
    readonly kind: RendererKind;
    reducedMotion: boolean;
    quality: number;
    hasHud: boolean;
    readonly isLoading: boolean;
    localPlayers: readonly number[] | undefined;
    ghost: ReadonlyWorld | undefined;
    show(world: ReadonlyWorld): void;
    afterTick(): void;
    afterLateEvents(): void;
    afterRollback(tick: number): void;
    draw(alpha: number, dt: number): void;
    toWorld(clientX: number, clientY: number): Vector;
    destroy(): void;
}
declare function createRenderer(scene: Scene, { parent, preference, onProgress }: RendererOptions): Promise<Renderer>;

interface Shot extends Vector {
    readonly zoom?: number;
    readonly angle?: number;
}
interface ShotBlend {
    readonly seconds: number;
    readonly ease?: Easing;
}
interface ShotOptions<Name extends string> {
    readonly shots: Readonly<Record<Name, (world: ReadonlyWorld) => Shot>>;
    readonly choose: (world: ReadonlyWorld) => NoInfer<Name>;
    readonly blend?: ShotBlend | ((from: NoInfer<Name>, to: NoInfer<Name>) => ShotBlend);
}
declare function blendShots(from: Shot, to: Shot, fraction: number): Required<Shot>;
declare function directCamera<Name extends string>(stage: Stage, { shots, choose, blend }: ShotOptions<Name>): void;

interface SketchStyle {
    readonly color: number | string;
    readonly alpha?: number;
}
interface Sketch extends Container {
    clear(): void;
    fill(points: readonly Vector[], style: SketchStyle): void;
    line(points: readonly Vector[], style: SketchStyle & {
        readonly width: number;
    }): void;
}
declare function createSketch(): Sketch;

declare function sortByY<Layer extends string>(stage: Stage<unknown, Layer>, layer: NoInfer<Layer> | Container): void;

interface Lettering {
    readonly font?: string;
    readonly weight?: number;
    readonly size?: number;
    readonly color?: string;
    readonly outline?: string;
}

interface FloatingTextStyle extends Lettering {
    readonly seconds?: number;
    readonly rise?: number;
}
interface FloatingTextOptions<Layer extends string = string> extends FloatingTextStyle {
    readonly layer: Layer | Container;
    readonly max?: number;
}
interface FloatingText {
    show(text: string, at: Readonly<Vector> & FloatingTextStyle): void;
}
declare function createFloatingText<Layer extends string>(stage: Stage<unknown, Layer>, { layer, max, ...defaults }: FloatingTextOptions<NoInfer<Layer>>): FloatingText;

interface ScoreLabel extends FloatingTextStyle, Partial<Vector> {
    readonly text?: string;
}
interface ScoreOptions {
    place?(): Readonly<Vector>;
    label?(points: number, at: Readonly<Vector>, player: number | undefined): ScoreLabel | undefined;
}
declare function showScores(stage: Pick<Stage, 'on'>, labels: FloatingText, { place, label }?: ScoreOptions): void;

declare function drawn(shape: TextureShape, paint: Paint): TextureSource;

declare function image(url: string, shape?: Partial<TextureShape>): TextureSource;

interface PixelOptions extends Pick<TextureShape, 'anchor'> {
    readonly scale?: number;
}
declare function pixels(rows: readonly string[], palette: Readonly<Record<string, string>>, { scale, anchor }?: PixelOptions): TextureSource;

interface ShapeOptions extends Size {
    readonly color?: string;
    readonly radius?: number;
    readonly glow?: number;
}
declare function shape(options: ShapeOptions): TextureSource;

type ImageUrls = Readonly<Record<string, string>> | ((path: string) => string | undefined);
interface MapArt<M extends DrawableMap = DrawableMap> {
    readonly map: M;
    readonly images: ReadonlyMap<string, HTMLImageElement>;
}
declare function tiledMap<M extends DrawableMap>(source: M | (() => M | Promise<M>), urls?: ImageUrls): TextureSource<MapArt<M>>;

interface TiledMapOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly map: MapArt | ((world: ReadonlyWorld) => MapArt | undefined);
    readonly level?: DrawableMap | ((world: ReadonlyWorld) => DrawableMap | undefined);
    readonly only?: readonly string[];
    readonly except?: readonly string[];
    readonly detail?: number;
}
declare function addTiledMap<Layer extends string>(stage: Stage<unknown, Layer>, { layer, map, level, only, except, detail }: TiledMapOptions<NoInfer<Layer>>): Container;

type Joins = (column: number, row: number) => boolean;
interface AutoTiles {
    textureAt(column: number, row: number, joins: Joins): Texture;
}
declare function autoTiles(sheet: TextureSource): TextureSource<AutoTiles>;

interface FlippedTile {
    readonly picture: Texture | Clip;
    readonly flipX?: boolean;
    readonly flipY?: boolean;
    readonly flipDiagonal?: boolean;
}
type TilePicture = Texture | Clip | FlippedTile | undefined;
type TileLook = (tile: number, column: number, row: number, grid: TileGrid) => TilePicture | readonly TilePicture[];

interface TileLayerOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly grid: TileGrid | ((world: ReadonlyWorld) => TileGrid | undefined);
    readonly look: TileLook;
    readonly overhang?: number;
}
declare function addTileLayer<Layer extends string>(stage: Stage<unknown, Layer>, { layer, grid: source, look, overhang }: TileLayerOptions<NoInfer<Layer>>): Container;

interface DottedLineOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly texture: Texture;
    readonly spacing: number;
    readonly scale?: readonly [start: number, end: number];
    readonly alpha?: readonly [start: number, end: number];
}
interface DottedLine {
    show(points: readonly Vector[]): void;
}
declare function createDottedLine<Layer extends string>(stage: Stage<unknown, Layer>, { layer, texture, spacing, scale, alpha }: DottedLineOptions<NoInfer<Layer>>): DottedLine;

interface TrailStyle {
    readonly width: number;
    readonly seconds: number;
    readonly color?: number | string;
    readonly alpha?: number;
}
interface TrailOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly style: TrailStyle | ((entity: Entity, world: ReadonlyWorld) => TrailStyle);
}
declare function bindTrail<Layer extends string>(stage: Stage<unknown, Layer>, terms: Terms, { layer, style }: TrailOptions<NoInfer<Layer>>): void;

interface Transition {
    readonly kind: 'fade' | 'crossfade' | 'wipe' | 'iris';
    readonly seconds?: number;
    readonly color?: number | string;
    readonly direction?: 'left' | 'right' | 'up' | 'down';
}

interface TransitionOptions<Name extends string = string> {
    readonly modes?: Modes<Name>;
    readonly transition?: Transition | ((from: NoInfer<Name>, to: NoInfer<Name>) => Transition | undefined);
}
interface Transitions {
    play(transition: Transition): void;
}
declare function addTransitions<Name extends string>(stage: Stage, { modes, transition: choice }?: TransitionOptions<Name>): Transitions;

type PerEntity = number | readonly [component: AnyComponent, field: string] | ((entity: Entity, world: ReadonlyWorld) => number);

interface SpriteOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly texture: Texture | readonly Texture[];
    readonly frame?: PerEntity;
    readonly tint?: PerEntity | string;
    readonly scale?: PerEntity;
    readonly alpha?: PerEntity;
    readonly angle?: PerEntity;
    readonly blend?: Blend;
    readonly flash?: Flash;
}
declare function bindSprites<Layer extends string>(stage: Stage<unknown, Layer>, terms: Terms, options: SpriteOptions<NoInfer<Layer>>): void;

interface ViewOptions<View extends Container, Layer extends string = string> {
    readonly layer: Layer | Container;
    create(): View;
    attach?(view: View, entity: Entity, world: ReadonlyWorld): void;
    update?(view: View, entity: Entity, world: ReadonlyWorld, frame: Frame): void;
    detach?(view: View, entity: Entity): void;
    readonly pool?: number;
    readonly follow?: boolean;
    readonly flash?: Flash;
}
interface ViewBinding<View extends Container> {
    viewOf(entity: Entity): View | undefined;
}
declare function bindView<View extends Container, Layer extends string>(stage: Stage<unknown, Layer>, terms: Terms, options: ViewOptions<View, NoInfer<Layer>>): ViewBinding<View>;

interface BarStyle {
    readonly width?: number;
    readonly height?: number;
    readonly color?: ColorSource;
    readonly background?: ColorSource;
    readonly lossColor?: ColorSource;
    readonly rim?: number;
}

interface BarOptions<Layer extends string = string> extends BarStyle {
    readonly layer: Layer | Container;
    share?(entity: Entity, world: ReadonlyWorld): number;
    readonly offset?: Readonly<Partial<Vector>>;
    readonly showsFull?: boolean;
}
declare function bindBars<Layer extends string>(stage: Stage<unknown, Layer>, terms: Terms, options: BarOptions<NoInfer<Layer>>): void;

interface NineSlice {
    readonly texture: Texture;
    readonly border: number | Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
}

interface TextBoxOptions extends Lettering {
    readonly wrap?: number;
    readonly align?: 'start' | 'centre' | 'end';
    readonly lineHeight?: number;
    readonly frame?: NineSlice;
    readonly padding?: number;
    readonly lettersPerSecond?: number;
    readonly anchor?: Readonly<Vector>;
}

interface LabelOptions<Layer extends string = string> extends TextBoxOptions {
    readonly layer: Layer | Container;
    text(entity: Entity, world: ReadonlyWorld): string | undefined;
    readonly offset?: Readonly<Partial<Vector>>;
}
declare function bindLabels<Layer extends string>(stage: Stage<unknown, Layer>, terms: Terms, { layer, text, offset, ...style }: LabelOptions<NoInfer<Layer>>): ViewBinding<Container>;

export { type Art, type AsepriteOptions, type AsepriteSheet, type Atlas, type AtlasOptions, type AutoTiles, type Baker, type BarOptions, type BarStyle, type Billboard, type BoxSize, type Burst, type Camera, type Clip, type ClipFrame, type ClipOptions, ClipSprite, type ColorStops, type Decal, type DottedLine, type DottedLineOptions, type Face, type Fill, type FilterOptions, type Flash, type FlashOptions, type FloatingText, type FloatingTextOptions, type FloatingTextStyle, type FollowOptions, type Frame, type FrameTargetsOptions, type GhostOptions, type ImageUrls, type IsometricCamera, type IsometricSettings, type Joins, type LabelOptions, type Light, type LightStyle, type Lights, type LightsOptions, type Loaded, type MapArt, type Material, type MinimapMarker, type MinimapOptions, type ModeView, type ModeViewOptions, type NineSlice, type Paint, type PaneOptions, type ParallaxOptions, type ParticleOptions, type Particles, type PerspectiveCamera, type PerspectiveSettings, type PixelOptions, type Place, type Places, type Point3, type Polyhedron, type ProjectedPoint, type Projection, type RadialOptions, type Renderer, type RendererKind, type RendererOptions, type Scene, type SceneDefinition, type ScoreLabel, type ScoreOptions, type ShaderFilter, type ShaderFilterOptions, type ShadowCasters, type ShadowOptions, type ShapeOptions, type Shot, type ShotOptions, type Size, type Sketch, type SketchStyle, type Space, type SpaceOptions, type SplitScreenOptions, type SpriteOptions, type Stage, type StageOf, type Strip, type Terms, type TextBoxOptions, type TextureShape, type TextureSource, type TileLayerOptions, type TiledMapOptions, type TrailOptions, type TrailStyle, type Transition, type TransitionOptions, type Transitions, type Uniforms, type ViewBinding, type ViewOptions, type WebFontOptions, addFilter, addGhost, addLights, addMinimap, addPane, addParallax, addTileLayer, addTiledMap, addTransitions, aseprite, atlas, autoTiles, bindBars, bindLabels, bindSprites, bindTrail, bindView, blendShots, blinkAlpha, boxFaces, createClip, createDottedLine, createFlash, createFloatingText, createIsometricCamera, createParticles, createPerspectiveCamera, createRenderer, createSketch, createSpace, damp, defineScene, directCamera, drawn, ellipsePath, fillPath, fillRadial, followCamera, frameAt, frameTargets, image, motion, noiseAt, pixels, playerMarker, polygonPath, shaderFilter, shape, showInMode, showScores, sortByY, splitScreen, starPath, strokePath, sway, tiledMap, verticalGradient, webFont, withShadow };
