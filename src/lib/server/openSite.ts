import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { cannotRead, Failure } from './failure';
import { sha256 } from './hash';
import { GameSource, type GameOrigin } from './master/source';
import { NOTEBOOK_NAME, NotebookStore } from './notebook/store';
import { PairingCodes } from './pairing/codes';
import { Devices } from './pairing/devices';
import { canonicalPath, configFolder } from './paths';
import type { Site } from './site';
import { ifMissing } from './systemErrors';

export interface Content {
  readonly game: GameOrigin;
  readonly folder: string;
  /** The folder is the demo's own. */
  readonly demoFolder: boolean;
}

/** The data folder need not exist yet: the first write makes it. */
export async function checkDataFolder(folder: string, { master }: GameOrigin): Promise<void> {
  const stats = await stat(folder)
    .catch(ifMissing)
    .catch((error: unknown) => Promise.reject(cannotRead('notebook', folder, error)));
  if (stats && !stats.isDirectory()) throw new Failure((words) => words.notAFolder(folder));
  if (master && canonicalPath(master).startsWith(canonicalPath(join(folder, NOTEBOOK_NAME)))) {
    throw new Failure((words) => words.masterIsNotebook(master));
  }
}

export async function openSite({ game, folder, demoFolder }: Content): Promise<Site> {
  await checkDataFolder(folder, game);
  const name = demoFolder ? 'demo' : sha256(canonicalPath(folder)).slice(0, 16);
  return {
    entrance: 'pc',
    game: new GameSource(game),
    notebook: new NotebookStore(folder, name),
    devices: new Devices(configFolder()),
    codes: new PairingCodes(),
  };
}
