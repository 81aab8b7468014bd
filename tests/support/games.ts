import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readMaster } from '$lib/game/read';
import type { Game } from '$lib/game/types';

const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export const DEMO_MASTER = pathOf('../../demo/hungry-horse.json');

export const gameAt = (path: string): Game => readMaster(readFileSync(path));
export const demoGame = (): Game => gameAt(DEMO_MASTER);

/** A fresh copy of a master's JSON, for a test to change before `readGame`. */
export const masterAt = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
export const demoMaster = () => masterAt(DEMO_MASTER);
