/** Resolves once every edit made so far is on this device's disk. Rejects if one cannot be. */
export async function saveEverything(): Promise<void> {
  const { session } = await import('./session');
  if (!(await session.keeper.catchUp())) throw new Error('The notebook could not be saved.');
}
