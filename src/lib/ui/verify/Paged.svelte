<!-- A list that may be very long, a page at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { verifyWords } from '$lib/words/interface/verify';
  import { locale } from '../state/locale.svelte';

  interface Props {
    items: readonly Item[];
    keyOf: (item: Item) => string;
    item: Snippet<[Item]>;
    size?: number;
  }

  const { items, keyOf, item, size = 20 }: Props = $props();
  let pages = $state(1);
  const left = $derived(items.length - pages * size);
</script>

{#each items.slice(0, pages * size) as one (keyOf(one))}{@render item(one)}{/each}
{#if left > 0}
  <button class="button quiet" onclick={() => pages++}>
    {verifyWords[locale.language].showMore(left)}
  </button>
{/if}
