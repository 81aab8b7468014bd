<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: Component<{ size?: number }>;
    label: string;
  }

  const { icon: Icon, label, ...rest }: Props = $props();
</script>

<button type="button" aria-label={label} title={label} {...rest}><Icon size={20} /></button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: 10px;
    color: var(--soft);
  }

  button:active,
  button[aria-pressed='true'] {
    background: var(--pressed);
    color: var(--ink);
  }
</style>
