import { install, turbo } from './workspace.js';

install();
turbo('page --output-logs=errors-only');
turbo('build --output-logs=errors-only');
