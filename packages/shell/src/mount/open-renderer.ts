// Fetched on demand. A file of its own lets a bundler leave out the rest of the package.
export { createRenderer } from '@playhead/render';
