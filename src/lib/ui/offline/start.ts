import { dev } from '$app/environment';
import { release } from './release.svelte';

export function start(): void {
  if (dev || !('serviceWorker' in navigator)) return;
  // Registering fails when a first visit loses the PC half-way. The next start tries again.
  release.watch().catch((error: unknown) => console.warn('Not available offline yet.', error));
}
