import type { Component } from 'svelte';

const found = import.meta.glob<Component<Record<string, unknown>>>('../*/*.svelte', {
  import: 'default',
});

export const slot = async (path: string): Promise<Component<Record<string, unknown>> | undefined> =>
  found[`../${path}.svelte`]?.();
export const later = (path: string): never =>
  found[path]?.().then((it) => ({ default: it })) as never;
