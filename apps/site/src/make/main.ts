import '@fontsource/outfit/latin-400.css';
import '@fontsource/outfit/latin-700.css';
import { translatePage } from '../gallery/language';

translatePage();
