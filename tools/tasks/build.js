import { install, turbo } from './workspace.js';

install();
turbo('build --output-logs=errors-only');
