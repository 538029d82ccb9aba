import { createJiti } from 'jiti';

await createJiti(import.meta.url).import('./src/main.ts');
