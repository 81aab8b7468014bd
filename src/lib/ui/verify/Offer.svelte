<!-- One edit that he can accept with a tap. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component<{ size?: number }>;
    disabled?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { icon: Icon, disabled = false, onclick, children }: Props = $props();
</script>

<button class="button" {disabled} {onclick}>
  <Icon size={16} /><span class="grow">{@render children()}</span>
</button>

<style>
  .button {
    gap: 10px;
    padding: 8px 12px;
    font-size: 0.9rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .button > :global(svg) {
    color: var(--good);
  }
</style>
