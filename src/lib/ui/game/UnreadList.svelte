<!-- What was not understood: each cause once, with the addresses that it concerns. -->
<script lang="ts">
  import { addTo } from '$lib/game/groups';
  import { reportWords } from '$lib/words/interface/game';
  import { tellUnread } from '$lib/words/report';
  import Field from '../kit/Field.svelte';
  import { locale } from '../state/locale.svelte';
  import { game } from './game.svelte';

  const PAGE = 30;
  const t = $derived(reportWords[locale.language]);
  const causes = $derived.by(() => {
    const addresses = new Map<string, string[]>();
    for (const unread of game.current.unread)
      addTo(addresses, tellUnread(unread, locale.language), unread.address);
    return [...addresses].sort(([, a], [, b]) => b.length - a.length);
  });
  let shown = $state(PAGE);
</script>

{#snippet more(count: number)}
  {#if count > shown}
    <button class="button quiet" onclick={() => (shown *= 4)}>{t.more(count - shown)}</button>
  {/if}
{/snippet}

{#if causes.length > 0}
  <Field label={t.unread(game.current.unread.length)}>
    <ul class="stack">
      {#each causes.slice(0, shown) as [cause, addresses] (cause)}
        <li class="notice">
          <p>{cause}</p>
          <code>{addresses.slice(0, shown).join(', ')}</code>
          {@render more(addresses.length)}
        </li>
      {/each}
    </ul>
    {@render more(causes.length)}
  </Field>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }

  code {
    color: var(--faint);
    font:
      0.82rem ui-monospace,
      monospace;
  }
</style>
