import about from '../../../about.json';

/** Every word of the game. */
export const english = {
  tagline: about.tagline,

  'action.left': 'Left',
  'action.right': 'Right',
  'action.jump': 'Jump',
  'action.special': 'Shock wave',
  'action.healthUp': 'Cheat: health +1',
  'action.healthDown': 'Cheat: health −1',
  'action.abilityUp': 'Cheat: ability +1',
  'action.abilityDown': 'Cheat: ability −1',
  'action.invincible': 'Cheat: invincibility',

  'hud.health': 'Health',
  'hud.ability': 'Ability',
  'hud.score': 'Score',

  'banner.opening': 'Jump obstacles to score. Each jump costs {cost} ability.',
  'banner.noJump': {
    one: 'A jump needs {count} ability point: take a blue orb',
    other: 'A jump needs {count} ability points: take a blue orb',
  },
  'banner.noSpecial': 'The shock wave needs {cost} ability points: you have {ability}',

  'popUp.health': '+1 HEALTH',
  'popUp.ability': '+1 ABILITY',
  'popUp.damage': '-{damage} HEALTH',

  'ending.distance': 'You rolled {metres} m.',
  'score.narrow': 'One-lane jumps',
  'score.wide': 'Two-lane jumps',
  'score.wall': 'Three-lane jumps',

  'rule.score':
    'Jump over an obstacle to score 1, 2 or 3: as many lanes as it blocks. Going round scores nothing.',
  'rule.health': 'Hitting one costs as much health. At zero the run is over.',
  'rule.ability':
    'A jump costs 1 ability point, so save them for the wide ones. The shock wave costs 5, and clears the road ahead for no score.',
  'rule.orbs':
    'A blue orb with a bolt gives 1 ability point. A green one with a heart gives 1 health.',

  'credits.font': 'The Exo 2 Project Authors',
  'credits.art': 'Art, music and sound',
  'credits.contributors': 'The Playhead contributors',
} as const;
