import { fileURLToPath } from 'node:url';

export const DEMO_MASTER = fileURLToPath(new URL('../../demo/hungry-horse.json', import.meta.url));
