const starters = import.meta.glob<() => void>('../*/start.ts', { import: 'start' });

/** Starts each feature's background work: its `start.ts`. */
export function startFeatures(): void {
  for (const load of Object.values(starters)) void load().then((start) => start());
}
