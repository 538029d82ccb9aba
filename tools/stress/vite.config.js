export { default } from '../config/vite-page.js';
