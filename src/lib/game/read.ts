import { EMPTY_GAME } from './emptyGame';
import { parseMasterFile, unwrapMaster } from './masterFile';
import type { Profile } from './profile';
import type { Game } from './types';

export function readGame(json: unknown, profile: Profile = {}): Game {
  unwrapMaster(json);
  void profile;
  return EMPTY_GAME;
}

export const readMaster = (bytes: Uint8Array, profile?: Profile): Game =>
  readGame(parseMasterFile(bytes), profile);
