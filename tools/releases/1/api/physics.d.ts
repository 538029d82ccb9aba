import * as _playhead_core from '@playhead/core';
import { Entity, Vector, Ref, ReadonlyWorld, AnyComponent, RayHit, LayerFilter, World, TileGrid, TileTest, Values, Tunable, Plugin, Field, FilledComponent } from '@playhead/core';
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
declare function isResting(world: ReadonlyWorld, entity: Entity): boolean;
interface BodyFilter extends LayerFilter {
    readonly includesSensors?: boolean;
}
interface BodyRayHit extends RayHit {
    readonly normal: Vector;
}
declare function castBodyRay(world: ReadonlyWorld, from: Vector, to: Vector, filter?: BodyFilter): BodyRayHit | undefined;
declare function bodiesWithin(world: ReadonlyWorld, centre: Vector, radius: number, filter?: BodyFilter): Entity[];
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
declare const Joint: _playhead_core.Component<{
    kind: _playhead_core.Field<"pin" | "rope" | "spring">;
    a: _playhead_core.Field<_playhead_core.Ref>;
    b: _playhead_core.Field<_playhead_core.Ref>;
    ax: _playhead_core.Field<number>;
    ay: _playhead_core.Field<number>;
    bx: _playhead_core.Field<number>;
    by: _playhead_core.Field<number>;
    length: _playhead_core.Field<number>;
    frequency: _playhead_core.Field<number>;
    damping: _playhead_core.Field<number>;
}>;
type JointEnd = Entity | Vector | {
    readonly entity: Entity;
    readonly at: Vector;
};
declare function pin(world: World, entity: Entity, at: Vector, to?: Entity): Entity;
declare function spring(world: World, from: JointEnd, to: JointEnd, options?: {
    length?: number;
    frequency?: number;
    damping?: number;
}): Entity;
declare function rope(world: World, from: JointEnd, to: JointEnd, options?: {
    length?: number;
}): Entity;
interface Terrain {
    readonly grid: TileGrid;
    readonly isSolid?: TileTest;
    readonly isOneWay?: TileTest;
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
}>;
type PlatformerMoves = Readonly<Values<typeof Platformer.schema>>;
declare const Jumped: _playhead_core.EventType<{
    entity: Entity;
    isAirJump: boolean;
}>;
declare const Dashed: _playhead_core.EventType<{
    entity: Entity;
}>;
interface Character extends Box, Values<typeof PlatformerState.schema> {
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
type Intent = Readonly<Partial<Values<typeof PlatformerIntent.schema>>>;
interface CharacterStep {
    readonly jump: 'ground' | 'air' | undefined;
    readonly beganDash: boolean;
}
declare function stepCharacter(character: Character, moves: PlatformerMoves, { move: asked, jump: isJumpHeld, dash: isDashHeld, drop }: Intent, terrain?: Terrain): CharacterStep;
declare function massOf(world: ReadonlyWorld, entity: Entity): number;
declare const CircleShape: _playhead_core.Component<{
    radius: Field<number>;
}>;
declare const BoxShape: _playhead_core.Component<{
    width: Field<number>;
    height: Field<number>;
}>;
declare const PolygonShape: _playhead_core.Component<{
    pieces: Field<string>;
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
declare const OneWay: _playhead_core.Component<Record<never, never>>;
export { Body, BodyContactBegan, BodyContactEnded, type BodyRayHit, BoxShape, type Character, CircleShape, Dashed, type Impact, type Intent, Joint, Jumped, OneWay, Platformer, PlatformerIntent, type PlatformerMoves, PlatformerState, PolygonShape, type ShapePiece, TILE_LAYER, type Terrain, TileCollider, type Touch, applyForce, applyImpulse, bodiesWithin, castBodyRay, characterOf, compoundShape, explode, impacts, isResting, launch, massOf, physics, pin, platformerPhysics, polygonShape, rope, spring, stepCharacter, tileColliders, touching };
