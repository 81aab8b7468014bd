<!-- Says that a new master changed something for his plan. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import X from '@lucide/svelte/icons/x';
  import { verifyWords } from '$lib/words/interface/verify';
  import { listed } from '$lib/words/language';
  import IconButton from '../kit/IconButton.svelte';
  import { locale } from '../state/locale.svelte';
  import { sheets } from '../state/sheets.svelte';
  import { news } from './news.svelte';
  import { verification } from './verification.svelte';

  const t = $derived(verifyWords[locale.language]);
  const counts = $derived.by(() => {
    if (!news.unread || verification.run === 0) return [];
    const { added, vanished } = news.unread;
    const raised = news.standingAmong(verification.findings).length;
    return [
      added.length > 0 && t.added(added.length),
      vanished.length > 0 && t.vanished(vanished.length),
      raised > 0 && t.raised(raised),
    ].filter((count) => count !== false);
  });
</script>

{#if counts.length > 0}
  <div class="notice" role="status">
    <Sparkles size={18} />
    <p class="grow">{t.newMaster}<span class="hint">{listed(counts, locale.language)}</span></p>
    <button class="button" onclick={() => sheets.open(import('./NewsSheet.svelte'), {})}>
      {t.see}
    </button>
    <IconButton icon={X} label={t.noted} onclick={() => news.markRead()} />
  </div>
{/if}

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 8px 6px 8px 16px;
    border: 1px solid var(--line);
    box-shadow: var(--shadow);
  }

  .notice > :global(svg) {
    color: var(--gold);
  }

  p {
    margin: 0 8px;
    font-weight: 550;
    line-height: 1.3;
  }

  .hint {
    display: block;
    font-weight: 400;
  }

  .button {
    background: var(--pressed);
  }

  @media (max-width: 440px) {
    .notice {
      padding-left: 6px;
    }
    .notice > :global(svg) {
      display: none;
    }
    .hint {
      font-size: 0.8rem;
    }
  }
</style>
