import type { Component } from 'svelte';

const found = import.meta.glob<Component<Record<string, unknown>>>('../*/*.svelte', {
  import: 'default',
});

export const slot = async (path: string): Promise<Component<Record<string, unknown>> | undefined> =>
  found[`../${path}.svelte`]?.();
