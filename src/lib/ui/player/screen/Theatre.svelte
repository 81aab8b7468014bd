<!-- The whole screen, over the plan. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { modal } from '$lib/ui/kit/modal';
  import Toasts from '$lib/ui/kit/Toasts.svelte';
  import { keepAwake } from './awake';

  interface Props {
    label: string;
    onclose: () => void;
    /** No scene is playing: the plan shows through, and the screen may sleep. */
    clear?: boolean;
    children: Snippet;
  }

  const { label, onclose, clear = false, children }: Props = $props();

  $effect(() => (clear ? undefined : keepAwake()));
</script>

<dialog class={{ clear }} aria-label={label} {@attach modal(() => onclose())}>
  {@render children()}
  <Toasts />
</dialog>

<style>
  dialog {
    inset: var(--scrolled) 0 var(--keyboard);
    width: 100%;
    max-width: none;
    height: auto;
    max-height: none;
    margin: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: hidden;
    border: 0;
    outline: none;
    background: #0e0f13;
    color: inherit;
  }

  dialog::backdrop {
    background: #0e0f13;
  }

  .clear,
  .clear::backdrop {
    padding: 0;
    background: none;
  }

  /* Focus shows for a gamepad too, which the browser takes for no keyboard. */
  dialog :global([data-steered] button:focus) {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }
</style>
