import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

/** Where settings, certificates and pairings live: never in the game's folder. */
export function configFolder(env = process.env, platform = process.platform): string {
  if (env.DEROULE_CONFIG) return resolve(env.DEROULE_CONFIG);
  if (env.XDG_CONFIG_HOME) return join(env.XDG_CONFIG_HOME, 'deroule');
  if (platform === 'win32') {
    return join(env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'deroule');
  }
  const base = platform === 'darwin' ? ['Library', 'Application Support'] : ['.config'];
  return join(homedir(), ...base, 'deroule');
}

export const defaultDataFolder = (): string => join(configFolder(), 'notebook');
export const demoDataFolder = (): string => join(configFolder(), 'demo');

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** One spelling for a path, whichever links or letter case lead there, and before it exists. */
export function canonicalPath(path: string): string {
  const real = realPath(resolve(path)).normalize('NFC');
  return process.platform === 'win32' ? real.toLowerCase() : real;
}
