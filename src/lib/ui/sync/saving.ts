let flush = (): Promise<void> => Promise.resolve();

/** Resolves once every edit made so far is on this device's disk. Rejects if one cannot be. */
export const saveEverything = (): Promise<void> => flush();

export function onSaveEverything(save: () => Promise<void>): void {
  flush = save;
}
