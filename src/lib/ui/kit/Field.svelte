<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="stack" role="group" aria-label={label}>
  <h3 class="eyebrow">{label}</h3>
  {@render children()}
</div>

<style>
  div {
    --gap: 6px;
  }
</style>
