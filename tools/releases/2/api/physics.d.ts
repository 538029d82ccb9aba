import * as _playhead_core from '@playhead/core';
import { Entity, Vector, Ref, ReadonlyWorld, AnyComponent, LayerFilter, World, TileGrid, TileTest, Values, Tunable, Plugin, RayHit, FilledComponent } from '@playhead/core';

declare const Body: _playhead_core.Component<{
    kind: _playhead_core.Field<"dynamic" | "moving" | "static">;
    isSensor: _playhead_core.Field<boolean>;
    density: _playhead_core.Field<number>;
    friction: _playhead_core.Field<number>;
    bounce: _playhead_core.Field<number>;
    drag: _playhead_core.Field<number>;
    gravityScale: _playhead_core.Field<number>;
    fixedRotation: _playhead_core.Field<boolean>;
    layer: _playhead_core.Field<number>;
    mask: _playhead_core.Field<number>;
}>;

interface Impact {
    readonly a: Entity;
    readonly b: Entity;
    readonly point: Vector;
    readonly normal: Vector;
    readonly speed: number;
}
declare const BodyContactBegan: _playhead_core.EventType<Impact>;
declare const BodyContactEnded: _playhead_core.EventType<{
    a: Ref;
    b: Ref;
}>;
interface Touch {
    readonly entity: Entity;
    readonly point: Vector;
    readonly normal: Vector;
}
declare function touching(world: ReadonlyWorld, entity: Entity): Touch[];
declare function impacts(world: ReadonlyWorld, first: AnyComponent, second: AnyComponent): Generator<Impact>;

declare function massOf(world: ReadonlyWorld, entity: Entity): number;

declare const Joint: _playhead_core.Component<{
    kind: _playhead_core.Field<"pin" | "rope" | "slider" | "spring" | "weld" | "wheel">;
    a: _playhead_core.Field<_playhead_core.Ref>;
    b: _playhead_core.Field<_playhead_core.Ref>;
    ax: _playhead_core.Field<number>;
    ay: _playhead_core.Field<number>;
    bx: _playhead_core.Field<number>;
    by: _playhead_core.Field<number>;
    length: _playhead_core.Field<number>;
    frequency: _playhead_core.Field<number>;
    damping: _playhead_core.Field<number>;
    angle: _playhead_core.Field<number>;
    axis: _playhead_core.Field<number>;
}>;
declare const JointLimits: _playhead_core.Component<{
    min: _playhead_core.Field<number>;
    max: _playhead_core.Field<number>;
}>;
declare const JointMotor: _playhead_core.Component<{
    speed: _playhead_core.Field<number>;
    maxForce: _playhead_core.Field<number>;
}>;

declare function isResting(world: ReadonlyWorld, entity: Entity): boolean;

interface BodyFilter extends LayerFilter {
    readonly includesSensors?: boolean;
}
declare function batchBodyQueries<T>(world: ReadonlyWorld, run: () => T): T;

declare function applyForce(world: World, entity: Entity, force: Vector, at?: Vector): void;
declare function applyImpulse(world: World, entity: Entity, impulse: Vector, at?: Vector): void;
interface Explosion extends BodyFilter {
    readonly at: Vector;
    readonly radius: number;
    readonly speed: number;
    readonly mass?: number;
}
declare function explode(world: World, explosion: Explosion): {
    entity: Entity;
    strength: number;
}[];

interface JointLoad {
    readonly force: number;
    readonly torque: number;
}
interface JointBreak extends JointLoad {
    readonly joint: Entity;
    readonly a: Entity;
    readonly b: Entity | undefined;
    readonly point: Vector;
}
declare const JointBroke: _playhead_core.EventType<JointBreak>;
declare function jointLoad(world: ReadonlyWorld, joint: Entity): JointLoad;

interface JointOptions {
    readonly strength?: {
        readonly force?: number;
        readonly torque?: number;
    };
}
interface MovingJointOptions extends JointOptions {
    readonly limits?: {
        readonly min?: number;
        readonly max?: number;
    };
    readonly motor?: {
        readonly speed?: number;
        readonly maxForce?: number;
    };
}
interface WheelOptions extends MovingJointOptions {
    readonly axis?: Vector;
    readonly frequency?: number;
    readonly damping?: number;
}
interface RopeOptions extends JointOptions {
    length?: number;
}
interface SpringOptions extends RopeOptions {
    frequency?: number;
    damping?: number;
}
type JointEnd = Entity | Vector | {
    readonly entity: Entity;
    readonly at: Vector;
};
declare function pin(world: World, entity: Entity, at: Vector, to?: Entity, options?: MovingJointOptions): Entity;
declare function weld(world: World, entity: Entity, at: Vector, to?: Entity, options?: JointOptions): Entity;
declare function slider(world: World, entity: Entity, axis: Vector, to?: Entity, options?: MovingJointOptions): Entity;
declare function wheel(world: World, entity: Entity, to: Entity, options?: WheelOptions): Entity;
declare function spring(world: World, from: JointEnd, to: JointEnd, options?: SpringOptions): Entity;
declare function rope(world: World, from: JointEnd, to: JointEnd, options?: RopeOptions): Entity;

type TileShapes = readonly (readonly Vector[])[];
interface Terrain {
    readonly grid: TileGrid;
    readonly isSolid?: TileTest;
    readonly isOneWay?: TileTest;
    readonly isLadder?: TileTest;
    readonly shapesOf?: (tile: number, column: number, row: number) => TileShapes | undefined;
    readonly overhang?: number;
}
type TerrainSource = (world: ReadonlyWorld) => Terrain | undefined;
interface Box {
    x: number;
    y: number;
    readonly width: number;
    readonly height: number;
}

declare const PlatformerIntent: _playhead_core.Component<{
    move: _playhead_core.Field<number>;
    jump: _playhead_core.Field<boolean>;
    dash: _playhead_core.Field<boolean>;
    drop: _playhead_core.Field<boolean>;
    climb: _playhead_core.Field<number>;
}>;
declare const PlatformerState: _playhead_core.Component<{
    isGrounded: _playhead_core.Field<boolean>;
    facing: _playhead_core.Field<number>;
    airJumpsLeft: _playhead_core.Field<number>;
    airDashesLeft: _playhead_core.Field<number>;
    dashLeft: _playhead_core.Field<number>;
    dashWait: _playhead_core.Field<number>;
    stunLeft: _playhead_core.Field<number>;
    graceLeft: _playhead_core.Field<number>;
    bufferLeft: _playhead_core.Field<number>;
    floatLeft: _playhead_core.Field<number>;
    isJumping: _playhead_core.Field<boolean>;
    wasJumpHeld: _playhead_core.Field<boolean>;
    wasDashHeld: _playhead_core.Field<boolean>;
    isCrushed: _playhead_core.Field<boolean>;
    isClimbing: _playhead_core.Field<boolean>;
    isWallSliding: _playhead_core.Field<boolean>;
    wallSide: _playhead_core.Field<number>;
    wallGraceLeft: _playhead_core.Field<number>;
    wallJumpLeft: _playhead_core.Field<number>;
}>;
declare const Platformer: _playhead_core.Component<{
    runSpeed: _playhead_core.Field<number>;
    speedUpTime: _playhead_core.Field<number>;
    stopTime: _playhead_core.Field<number>;
    airControl: _playhead_core.Field<number>;
    jumpHeight: _playhead_core.Field<number>;
    minJumpHeight: _playhead_core.Field<number>;
    riseTime: _playhead_core.Field<number>;
    fallTime: _playhead_core.Field<number>;
    floatTime: _playhead_core.Field<number>;
    maxFallSpeed: _playhead_core.Field<number>;
    airJumps: _playhead_core.Field<number>;
    airJumpHeight: _playhead_core.Field<number>;
    jumpBoost: _playhead_core.Field<number>;
    dashDistance: _playhead_core.Field<number>;
    dashTime: _playhead_core.Field<number>;
    dashCooldown: _playhead_core.Field<number>;
    airDashes: _playhead_core.Field<number>;
    ledgeGrace: _playhead_core.Field<number>;
    jumpBuffer: _playhead_core.Field<number>;
    cornerSlide: _playhead_core.Field<number>;
    maxSlope: _playhead_core.Field<number>;
    stepHeight: _playhead_core.Field<number>;
    wallSlideSpeed: _playhead_core.Field<number>;
    wallJumpHeight: _playhead_core.Field<number>;
    wallJumpTime: _playhead_core.Field<number>;
    climbSpeed: _playhead_core.Field<number>;
}>;
type WithOptional<T, Names extends keyof T> = Omit<T, Names> & Partial<Pick<T, Names>>;
type OptionalMove = 'maxSlope' | 'stepHeight' | 'wallSlideSpeed' | 'wallJumpHeight' | 'wallJumpTime' | 'climbSpeed';
type PlatformerMoves = Readonly<WithOptional<Values<typeof Platformer.schema>, OptionalMove>>;
declare const Jumped: _playhead_core.EventType<{
    entity: Entity;
    isAirJump: boolean;
}>;
declare const Crushed: _playhead_core.EventType<{
    entity: Entity;
}>;
declare const Dashed: _playhead_core.EventType<{
    entity: Entity;
}>;

type State = WithOptional<Values<typeof PlatformerState.schema>, 'isCrushed' | 'isClimbing' | 'isWallSliding' | 'wallSide' | 'wallGraceLeft' | 'wallJumpLeft'>;
interface Character extends Box, State {
    speedX: number;
    speedY: number;
}
declare function characterOf(world: ReadonlyWorld, entity: Entity): Character;

interface PhysicsOptions {
    readonly gravity?: Tunable<Vector>;
    readonly substeps?: number;
    readonly maxSubsteps?: number;
    readonly canRest?: boolean;
}
declare function physics(options?: PhysicsOptions): Plugin;

declare const TileCollider: _playhead_core.Component<Record<never, never>>;
declare const TILE_LAYER: number;
interface TileColliderOptions {
    readonly terrain: TerrainSource;
    readonly tileFriction?: number;
    readonly tileBounce?: number;
}
declare function tileColliders({ terrain: source, tileFriction, tileBounce, }: TileColliderOptions): Plugin;

interface PlatformerOptions extends PhysicsOptions, Partial<TileColliderOptions> {
}
declare function platformerPhysics(options?: PlatformerOptions): Plugin;

interface Launch {
    readonly height: number;
    readonly speedX?: number;
    readonly stun?: number;
    readonly recharges?: boolean;
}
declare function launch(world: World, entity: Entity, { height, speedX, stun, recharges }: Launch): void;

type Intent = Omit<ClimbingIntent, 'climb'>;
type ClimbingIntent = Readonly<Partial<Values<typeof PlatformerIntent.schema>>>;
interface CharacterStep {
    readonly jump: 'ground' | 'air' | undefined;
    readonly beganDash: boolean;
}
declare function stepCharacter(character: Character, moves: PlatformerMoves, intent: ClimbingIntent, terrain?: Terrain): CharacterStep;

interface BodyRayHit extends RayHit {
    readonly normal: Vector;
}
declare function castBodyRay(world: ReadonlyWorld, from: Vector, to: Vector, filter?: BodyFilter): BodyRayHit | undefined;
declare function bodiesWithin(world: ReadonlyWorld, centre: Vector, radius: number, filter?: BodyFilter): Entity[];

declare const CircleShape: _playhead_core.Component<{
    radius: _playhead_core.Field<number>;
}>;
declare const BoxShape: _playhead_core.Component<{
    width: _playhead_core.Field<number>;
    height: _playhead_core.Field<number>;
}>;
declare const PolygonShape: _playhead_core.Component<{
    pieces: _playhead_core.Field<string>;
}>;
declare const ChainShape: _playhead_core.Component<{
    points: _playhead_core.Field<string>;
}>;
type ShapePiece = {
    readonly x?: number;
    readonly y?: number;
    readonly angle?: number;
} & ({
    readonly radius: number;
} | {
    readonly width: number;
    readonly height: number;
} | {
    readonly points: readonly Vector[];
});
declare function compoundShape(parts: readonly ShapePiece[]): FilledComponent;
declare function polygonShape(points: readonly Vector[]): FilledComponent;
interface ChainOptions {
    readonly isLoop?: boolean;
}
declare function chainShape(points: readonly Vector[], { isLoop }?: ChainOptions): FilledComponent;

declare const OneWay: _playhead_core.Component<Record<never, never>>;

export { Body, BodyContactBegan, BodyContactEnded, type BodyFilter, type BodyRayHit, BoxShape, type ChainOptions, ChainShape, type Character, CircleShape, type ClimbingIntent, Crushed, Dashed, type Explosion, type Impact, type Intent, Joint, type JointBreak, JointBroke, type JointEnd, JointLimits, type JointLoad, JointMotor, type JointOptions, Jumped, type Launch, type MovingJointOptions, OneWay, type PhysicsOptions, Platformer, PlatformerIntent, type PlatformerMoves, type PlatformerOptions, PlatformerState, PolygonShape, type RopeOptions, type ShapePiece, type SpringOptions, TILE_LAYER, type Terrain, TileCollider, type TileColliderOptions, type TileShapes, type Touch, type WheelOptions, applyForce, applyImpulse, batchBodyQueries, bodiesWithin, castBodyRay, chainShape, characterOf, compoundShape, explode, impacts, isResting, jointLoad, launch, massOf, physics, pin, platformerPhysics, polygonShape, rope, slider, spring, stepCharacter, tileColliders, touching, weld, wheel };
