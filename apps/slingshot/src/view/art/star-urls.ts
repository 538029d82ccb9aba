import balloon from '../../../assets/stars/balloon.svg';
import basic from '../../../assets/stars/basic.svg';
import bomb from '../../../assets/stars/bomb.svg';
import homing from '../../../assets/stars/homing.svg';
import laser from '../../../assets/stars/laser.svg';
import multi from '../../../assets/stars/multi.svg';
import shower from '../../../assets/stars/shower.svg';
import type { Ammo } from '../../sim/kinds';

export const starUrls: Record<Ammo, string> = {
  basic,
  bomb,
  multi,
  homing,
  laser,
  balloon,
  shower,
};
