import { ReadonlyWorld, Entity, Vector, Rectangle, Random, EventType, Schema, Component, AnyComponent, Easing, DrawableMap, TileGrid, Exclusion } from '@playhead/core';
import { Texture, Sprite, Container, BLEND_MODES, ColorSource } from 'pixi.js';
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
interface Atlas<Frame extends string = string, Animation extends string = string> {
    readonly frames: Readonly<Record<Frame, Texture>>;
    readonly clips: Readonly<Record<Animation, Clip>>;
}
interface AtlasOptions<Data = object | string, Frame extends string = string> extends SheetOptions<Data> {
    readonly frames?: readonly Frame[];
    readonly frameSeconds?: number;
}
type KeysIn<Data, Field extends string> = Data extends {
    readonly [Name in Field]: infer Value;
} ? Value extends readonly unknown[] ? string : keyof Value & string : string;
declare function atlas<Data extends object | string, const Frame extends string = KeysIn<Data, 'frames'>>(options: AtlasOptions<Data, Frame>): TextureSource<Atlas<NoInfer<Frame>, KeysIn<Data, 'animations'>>>;
interface WebFontOptions {
    readonly family: string;
    readonly weight?: 100 | 200 | 300 | 400 | 500 | 600 | 700 | 800 | 900;
    readonly style?: 'normal' | 'italic';
}
declare function webFont(url: string, { family, weight, style }: WebFontOptions): TextureSource<string>;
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
    readonly reducedMotion: boolean;
    readonly quality: number;
    readonly hasHud: boolean;
    readonly random: Random;
    on<T>(type: EventType<T>, listener: (payload: T, world: ReadonlyWorld) => void): () => void;
    onTick(listener: (world: ReadonlyWorld) => void): () => void;
    onFrame(listener: (frame: Frame) => void): () => void;
    onLateFrame(listener: (frame: Frame) => void): () => void;
    onResize(listener: (size: Size) => void): () => void;
    onReset(listener: (world: ReadonlyWorld) => void): () => void;
    placeOf(entity: Entity, into?: Place): Place;
    placesOf(entities: readonly Entity[]): Places;
    track<S extends Schema>(component: Component<S>, field: NumericField<S>): (entity: Entity) => number;
    setPointerMapping(toWorld: (viewPoint: Vector) => Vector, toView?: (worldPoint: Vector) => Vector | undefined): void;
    toView(worldPoint: Vector): Vector | undefined;
}
interface FollowOptions {
    readonly target: AnyComponent;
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
type ColorStops = readonly (readonly [
    share: number,
    color: string
])[];
interface RadialOptions extends Partial<Vector> {
    readonly focus?: Vector;
    readonly path?: Path2D;
}
declare function verticalGradient(context: CanvasRenderingContext2D, top: number, bottom: number, stops: ColorStops): CanvasGradient;
declare function fillRadial(context: CanvasRenderingContext2D, radius: number, stops: ColorStops, { x, y, focus, path }?: RadialOptions): void;
declare function noiseAt(seed: number, column: number, row?: number): number;
declare function fillPath(context: CanvasRenderingContext2D, path: Path2D | string, color: string | CanvasGradient): void;
declare function strokePath(context: CanvasRenderingContext2D, path: Path2D | string, color: string | CanvasGradient, width: number): void;
declare function withShadow(context: CanvasRenderingContext2D, { color, blur, drop, }: {
    readonly color: string;
    readonly blur: number;
    readonly drop?: number;
}, draw: () => void): void;
declare function ellipsePath(x: number, y: number, radiusX: number, radiusY?: number): Path2D;
declare function polygonPath(points: readonly (Vector | readonly number[])[], { isClosed }?: {
    readonly isClosed?: boolean;
}): Path2D;
declare function starPath(points: number, outerRadius: number, innerRadius: number): Path2D;
type Blend = Extract<BLEND_MODES, 'normal' | 'add' | 'multiply' | 'screen'>;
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
type Spread = number | readonly [
    min: number,
    max: number
];
type Fade = number | readonly [
    start: number,
    end: number
];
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
interface Solid extends Point3, Material {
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
    solid(solid: Solid): void;
    billboard(billboard: Billboard): void;
}
declare function createSpace<Layer extends string>(stage: Stage<unknown, Layer>, { layer, camera, haze, light }: SpaceOptions<NoInfer<Layer>>): Space;
type NamedSources = Readonly<Record<string, TextureSources>>;
interface Art<Sources = NamedSources, Layer extends string = string> {
    readonly textures?: Sources;
    readonly layers: readonly Layer[];
}
type StageOf<A extends Art> = Stage<Loaded<NonNullable<A['textures']>>, A['layers'][number]>;
interface Scene extends Framing, Art {
    readonly background?: ColorSource;
    setup?(stage: Stage): void;
}
interface SceneDefinition<Sources, Layer extends string> extends Omit<Scene, keyof Art | 'setup'>, Art<Sources, Layer> {
    setup?(stage: Stage<Loaded<Sources>, NoInfer<Layer>>): void;
}
declare function defineScene<Sources extends NamedSources, const Layer extends string>(scene: SceneDefinition<Sources, Layer>): Scene;
type RendererKind = 'webgl' | 'canvas';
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
    show(world: ReadonlyWorld): void;
    afterTick(): void;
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
interface Lettering {
    readonly font?: string;
    readonly weight?: number;
    readonly size?: number;
    readonly color?: string;
    readonly outline?: string;
}
interface LabelStyle extends Lettering {
    readonly seconds?: number;
    readonly rise?: number;
}
interface FloatingTextOptions<Layer extends string = string> extends LabelStyle {
    readonly layer: Layer | Container;
    readonly max?: number;
}
interface FloatingText {
    show(text: string, at: Readonly<Vector> & LabelStyle): void;
}
declare function createFloatingText<Layer extends string>(stage: Stage<unknown, Layer>, { layer, max, ...defaults }: FloatingTextOptions<NoInfer<Layer>>): FloatingText;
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
    readonly only?: readonly string[];
    readonly except?: readonly string[];
    readonly detail?: number;
}
declare function addTiledMap<Layer extends string>(stage: Stage<unknown, Layer>, { layer, map: source, only, except, detail }: TiledMapOptions<NoInfer<Layer>>): Container;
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
    readonly scale?: readonly [
        start: number,
        end: number
    ];
    readonly alpha?: readonly [
        start: number,
        end: number
    ];
}
interface DottedLine {
    show(points: readonly Vector[]): void;
}
declare function createDottedLine<Layer extends string>(stage: Stage<unknown, Layer>, { layer, texture, spacing, scale, alpha }: DottedLineOptions<NoInfer<Layer>>): DottedLine;
type Terms = AnyComponent | readonly [
    AnyComponent,
    ...(AnyComponent | Exclusion)[]
];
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
type PerEntity = number | readonly [
    component: AnyComponent,
    field: string
] | ((entity: Entity, world: ReadonlyWorld) => number);
interface SpriteOptions<Layer extends string = string> {
    readonly layer: Layer | Container;
    readonly texture: Texture | readonly Texture[];
    readonly frame?: PerEntity;
    readonly tint?: PerEntity | string;
    readonly scale?: PerEntity;
    readonly alpha?: PerEntity;
    readonly angle?: PerEntity;
    readonly blend?: Blend;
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
}
interface ViewBinding<View extends Container> {
    viewOf(entity: Entity): View | undefined;
}
declare function bindView<View extends Container, Layer extends string>(stage: Stage<unknown, Layer>, terms: Terms, options: ViewOptions<View, NoInfer<Layer>>): ViewBinding<View>;
export { type Art, type AsepriteSheet, type Atlas, type AutoTiles, type Baker, type BoxSize, type Camera, type Clip, ClipSprite, type DottedLine, type Face, type FloatingText, type Frame, type IsometricCamera, type Joins, type Loaded, type MapArt, type Material, type Paint, type Particles, type PerspectiveCamera, type Place, type Places, type Point3, type ProjectedPoint, type Projection, type Renderer, type RendererKind, type Scene, type Shot, type Size, type Space, type Stage, type StageOf, type TextureShape, type TextureSource, type TrailStyle, type ViewBinding, addParallax, addTileLayer, addTiledMap, aseprite, atlas, autoTiles, bindSprites, bindTrail, bindView, blendShots, blinkAlpha, boxFaces, createClip, createDottedLine, createFloatingText, createIsometricCamera, createParticles, createPerspectiveCamera, createRenderer, createSpace, damp, defineScene, directCamera, drawn, ellipsePath, fillPath, fillRadial, followCamera, frameAt, image, noiseAt, pixels, polygonPath, shape, starPath, strokePath, tiledMap, verticalGradient, webFont, withShadow };
