<!-- Opens the file picker. It filters nothing: iOS greys out any type that it does not know. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    onpick: (file: File) => void;
    children: Snippet;
  }

  const { onpick, children, ...rest }: Props = $props();
  let input: HTMLInputElement;

  function picked(): void {
    const file = input.files?.[0];
    // Picking the same file again must count as a change.
    input.value = '';
    if (file) onpick(file);
  }
</script>

<button type="button" onclick={() => input.click()} {...rest}>{@render children()}</button>
<input bind:this={input} type="file" hidden onchange={picked} />
