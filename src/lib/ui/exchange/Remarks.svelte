<script lang="ts">
  import { exchangeWords } from '$lib/words/interface/exchange';
  import { tellRemark, type Remark } from '$lib/words/remarks';
  import { locale } from '../state/locale.svelte';

  const { title, remarks }: { title: string; remarks: readonly Remark[] } = $props();
  const t = $derived(exchangeWords[locale.language]);

  const PAGE = 50;
  let shown = $state(6);
</script>

{#if remarks.length > 0}
  <section class="notice stack">
    <h3 class="eyebrow">{title}</h3>
    <ul class="stack">
      {#each remarks.slice(0, shown) as remark (remark)}
        <li>{tellRemark(remark, locale.language)}</li>
      {/each}
    </ul>
    {#if remarks.length > shown}
      <button class="button quiet" onclick={() => (shown += PAGE)}>
        {t.more(remarks.length - shown)}
      </button>
    {/if}
  </section>
{/if}

<style>
  ul {
    --gap: 6px;
    color: var(--soft);
    font-size: 0.92rem;
  }

  li {
    padding-left: 12px;
    border-left: 2px solid var(--line);
  }
</style>
