import { basename, resolve } from 'node:path';
import { testSettings } from './test-settings.js';

/** Runs one package's tests, from its folder. */
export default testSettings(['.'], { areGames: basename(resolve('..')) === 'apps' });
