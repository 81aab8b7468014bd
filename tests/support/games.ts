import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readMaster } from '$lib/game/read';
import type { Game } from '$lib/game/types';

const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export const DEMO_MASTER = pathOf('../../demo/hungry-horse.json');
/** In French throughout: clues that add up, steps, dialogues with effects, a quest that waits on another. */
export const SALT_MASTER = pathOf('../fixtures/games/salt-thief.json');
/** In an envelope, as nested camelCase lists: (buy or steal the key) and the map, a hook, an unknown event. */
export const CELLAR_MASTER = pathOf('../fixtures/games/sunken-cellar.json');
export const ALL_MASTERS = [DEMO_MASTER, SALT_MASTER, CELLAR_MASTER];

export const gameAt = (path: string): Game => readMaster(readFileSync(path));
export const demoGame = (): Game => gameAt(DEMO_MASTER);

/** A fresh copy of a master's JSON, for a test to change before `readGame`. */
export const masterAt = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
export const demoMaster = () => masterAt(DEMO_MASTER);
