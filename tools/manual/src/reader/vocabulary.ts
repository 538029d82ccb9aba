/** The words of a question that say nothing of its topic. */
export const FILLER: ReadonlySet<string> = new Set(
  `a about add an and any are as at be best by can could create do does for from game get have how i if in
  into is it its make me my need of on onto or our playhead possible put s should so some t that the
  their them then there this to use using want way we what when where which why will with work
  would write you your`.split(/\s+/),
);

/**
 * What people search for, and then what the manual calls it. On the left are everyday words, and the
 * names that Phaser, Godot, KAPLAY and Unity use. Words that are joined by `-` form one phrase.
 */
const TABLE = `
  overlap oncollide area2d body_entered ontriggerenter hitbox hurtbox trigger hit-test : collision collider
  rigidbody rigidbody2d staticbody2d matter arcade box2d : physics body
  characterbody2d kinematicbody2d move_and_slide is_on_floor isgrounded : platformer controller mover
  raycast2d linecast hitscan : raycast ray
  queue_free destroy delete kill : despawn destroy entity
  instantiate instance clone : spawn prefab
  node gameobject game-object actor : entity
  _process _physics_process onupdate fixedupdate update-loop game-loop : system phase
  delta deltatime delta-time timestep : dt tick
  signal emitter callback listener : event
  autoload singleton global registry : resource
  change_scene change_scene_to_file loadscene : switch scene mode
  delayedcall settimeout setinterval wait delay : timer countdown
  sprite2d loadsprite png : sprite image
  preload loader asset : file texture manifest
  animatedsprite2d animationplayer anims spritesheet : animate sheet clip
  flipx flip_h mirror : flip
  tilemap tilemaplayer tileset addlevel : tile grid
  camera2d startfollow campos setcampos : camera follow
  setscrollfactor tilesprite parallax2d parallaxbackground : parallax
  setdepth z_index zindex z-index z-order ysort y-sort depth : behind sort layer
  setinteractive onclick pointerdown input_event : click sprite
  setdraggable draggable : drag drop
  createcursorkeys onkeydown onkeypress justdown is_action_pressed inputmap wasd : keyboard input
  setvelocity : velocity move
  mouse : pointer
  joystick joypad : gamepad stick
  xbox playstation game-controller : gamepad
  vibration vibrate haptics : rumble
  fullscreen : full screen
  changelog release-notes migration-guide : new upgrade
  mobile : touch phone
  navigationagent2d navmesh astar pathfinding : path findpath
  gpuparticles2d cpuparticles2d vfx : particle
  light2d pointlight2d lighting : light
  audiostreamplayer sfx audio : sound
  canvaslayer ui gui : hud panel
  hp hitpoints : health
  iframes i-frames invulnerable invulnerability : invincibility safe
  projectile : bullet
  npc conversation dialog : dialogue
  fsm ai behavior behaviour : state machine enemy
  procedural procgen rng : random generate
  leaderboard highscore : board score
  playerprefs localstorage persist : save stored
  deploy publish itch export release : shipping host
  resize resolution responsive screen-size window-size : fit letterbox expand
  unit-test vitest jest : testing
  localization localisation i18n translate : language translation
  netcode networking websocket multiplayer : online match
  coop co-op : several player
  lag slow fps optimize optimise : performance
  powerup : power upgrade
  color : colour
  center : centre
`;

/** The manual's words for each of those, where a phrase has spaces. */
export const SYNONYMS: ReadonlyMap<string, readonly string[]> = new Map(
  TABLE.trim()
    .split('\n')
    .flatMap((line) => {
      const [theirs, ours] = line.split(':').map((side) => side.trim().split(' '));
      return theirs.map((word) => [word.replaceAll('-', ' '), ours] as const);
    }),
);
