import { Damaged, Died, Expired, Health, lerp, Position, Rotation } from '@playhead/core';
import { BodyContactBegan } from '@playhead/physics';
import { createFloatingText, createParticles, type Particles, showScores } from '@playhead/render';
import { Balloon, Block, Enemy, Projectile } from '../sim/components';
import { Ended, Exploded, RopeCut, Split, Swelled, Warped } from '../sim/events';
import { levelOf } from '../sim/levels/levels';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { GATE_COLORS } from './art/fixtures';
import { BREEDS } from './art/grumps';
import { FONT, palette } from './palette';
import { trails } from './projectiles';

const PARTY = [palette.gold, palette.cream, '#ff9cc2', '#9be9ff', '#c6ff7a'];
/** A bump faster than this, in units per second, raises dust. */
const DUSTY_SPEED = 220;

type Emitters = Record<'puffs' | 'confetti' | 'rings' | 'blasts', Particles>;

function createEmitters(stage: Stage): Emitters {
  const { puff, confetti, ring, blast } = stage.textures;
  const layer = 'effects';
  const billow = { seconds: [0.4, 0.8], drag: 4, spin: [-2, 2], size: [0.6, 1.1] } as const;
  const flutter = { seconds: [0.7, 1.4], drag: 1.6, spin: [-8, 8], size: [0.6, 1.3] } as const;
  return {
    puffs: createParticles(stage, { layer, texture: puff, ...billow, scale: [1, 0], alpha: 1 }),
    blasts: createParticles(stage, {
      layer,
      texture: blast,
      seconds: 0.34,
      alpha: [3, 0],
      spin: 1,
    }),
    rings: createParticles(stage, { layer, texture: ring, seconds: 0.35, scale: [0.15, 0.75] }),
    confetti: createParticles(stage, {
      layer,
      texture: confetti,
      ...flutter,
      gravity: 420,
      alpha: [3, 0],
    }),
  };
}

function showBreakage(stage: Stage, { puffs }: Emitters): void {
  const tumble = { seconds: [0.6, 1], speed: [60, 300], gravity: 900, spin: [-10, 10] } as const;
  for (const [material, texture] of Object.entries(stage.textures.shards)) {
    const shards = createParticles(stage, { layer: 'effects', texture, ...tumble, alpha: [4, 0] });
    stage.on(Died, ({ entity }, world) => {
      if (!world.has(entity, Block) || world.get(entity, Block).material !== material) return;
      const { width, height } = world.get(entity, Block);
      const { x, y } = world.get(entity, Position);
      const along = world.get(entity, Rotation).angle + (height > width ? Math.PI / 2 : 0);
      for (const share of [-0.35, 0, 0.35]) {
        const reach = share * Math.max(width, height);
        const spot = { x: x + Math.cos(along) * reach, y: y + Math.sin(along) * reach };
        shards.burst({ ...spot, count: 4, radius: 10, velocity: { x: 40, y: -130 } });
      }
      puffs.burst({ x, y, count: 2, speed: [30, 90], size: 0.5, alpha: 0.6 });
      stage.camera.shake(material === 'stone' ? 6 : 3, 0.2);
    });
  }
  stage.on(BodyContactBegan, ({ point, speed }) => {
    if (speed < DUSTY_SPEED) return;
    puffs.burst({ ...point, count: 2, speed: [30, 110], size: 0.35, alpha: 0.6, tint: '#f3d9e8' });
  });
}

function showGrumpsGoing(stage: Stage, { puffs, confetti, rings }: Emitters): void {
  stage.on(Damaged, ({ entity }, world) => {
    if (!world.has(entity, Enemy)) return;
    const at = world.get(entity, Position);
    const isShielded = world.get(entity, Health).current > 0;
    const tint = isShielded
      ? palette.shield
      : [BREEDS[levelOf(world).world].fur, palette.gold, palette.cream];
    rings.burst({ ...at, tint });
    confetti.burst({ ...at, count: 12, speed: [140, 380], tint });
    if (isShielded) return;
    puffs.burst({ ...at, count: 8, speed: [70, 210], tint: ['#fff', '#c9f5e8'] });
    stage.camera.shake(6, 0.25);
  });
}

function showSpecials(stage: Stage, { puffs, confetti, rings, blasts }: Emitters): void {
  stage.on(Exploded, ({ at, radius }) => {
    const size = radius / 100;
    blasts.burst({ ...at, size, scale: [0.55, 1] });
    rings.burst({ ...at, size, scale: [0.6, 1.05] });
    puffs.burst({
      ...at,
      count: 16,
      speed: [250, 700],
      size: [1, 1.6],
      tint: ['#ffd2a8', '#8d6a9f'],
    });
    confetti.burst({ ...at, count: 26, speed: [300, 800], tint: [palette.gold, '#ff7a52'] });
    stage.camera.shake(18, 0.5);
  });
  stage.on(Split, ({ at }) => {
    rings.burst({ ...at, tint: trails.multi.color });
    confetti.burst({ ...at, count: 10, speed: [80, 240], tint: trails.multi.color });
  });
  stage.on(Swelled, ({ at }) => {
    rings.burst({ ...at, size: 2.4, tint: trails.balloon.color });
    stage.camera.shake(7, 0.4);
  });
  stage.on(Expired, ({ entity }, world) => {
    const at = world.get(entity, Position);
    const tint = trails[world.get(entity, Projectile).kind].color;
    const pops = world.has(entity, Balloon);
    confetti.burst({ ...at, tint, count: pops ? 40 : 3, speed: pops ? [200, 600] : [60, 160] });
  });
}

function showMechanisms(stage: Stage, { confetti, rings }: Emitters): void {
  stage.on(RopeCut, ({ at, ends: [from, to] }) => {
    rings.burst({ ...at, size: 0.6 });
    for (let share = 0; share <= 1; share += 0.1) {
      const spot = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
      confetti.burst({ ...spot, count: 1, speed: [20, 90], size: 0.6, tint: '#f7e3b5' });
    }
  });
  stage.on(Warped, ({ from, to }) => {
    for (const [i, at] of [from, to].entries()) {
      rings.burst({ ...at, size: 1.3, tint: GATE_COLORS[i] });
      confetti.burst({ ...at, count: 8, speed: [80, 240], tint: GATE_COLORS[i] });
    }
  });
}

function showRewards(stage: Stage, { confetti }: Emitters): void {
  const labels = createFloatingText(stage, { layer: 'front', font: FONT, outline: palette.ink });
  showScores(stage, labels, {
    label(points, at) {
      // A label for every block would hide the collapse.
      if (points < stage.world.tuning(Tuning).enemy.points) return undefined;
      return { text: `${points}`, y: at.y - 20, size: 32, color: palette.gold, seconds: 1.3 };
    },
  });
  stage.on(Ended, ({ isWon }) => {
    if (!isWon) return;
    const { x, width } = stage.camera.visibleArea();
    const fountain = {
      angle: -Math.PI / 2,
      spread: 0.9,
      speed: [500, 1300],
      seconds: [1.4, 2.4],
    } as const;
    for (const share of [0.15, 0.5, 0.85]) {
      confetti.burst({ x: x + width * share, y: 0, count: 36, tint: PARTY, ...fountain });
    }
  });
}

export function showEffects(stage: Stage): void {
  const emitters = createEmitters(stage);
  showBreakage(stage, emitters);
  showGrumpsGoing(stage, emitters);
  showSpecials(stage, emitters);
  showMechanisms(stage, emitters);
  showRewards(stage, emitters);
}
