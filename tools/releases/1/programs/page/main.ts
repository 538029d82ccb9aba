import * as devtools from './devtools';
import * as input from './input';
import * as render from './render';
import * as shell from './shell';

Object.assign(window, { programs: { devtools, input, render, shell } });
