<script lang="ts">
  import { locale } from '$lib/ui/state/locale.svelte';
  import { noticeWords } from '$lib/words/interface/syncNotices';
  import type { Notice } from './notices';

  /** `onlater` offers to hide a problem, which the status goes on showing. */
  const { notice, onlater }: { notice: Notice; onlater?: () => void } = $props();
  const t = $derived(noticeWords[locale.language]);
  const close = $derived(notice.dismiss ?? onlater);
</script>

<div class={['notice', { warning: notice.grave }]} role={notice.grave ? 'alert' : 'status'}>
  <div class="words">
    <p class="text">{notice.text}</p>
    <p class="detail">{notice.detail}</p>
  </div>
  <div class="cluster">
    {#if close}
      <button class="button quiet" onclick={close}>
        {notice.dismiss ? t.understood : t.later}
      </button>
    {/if}
    {#each notice.actions ?? [] as { label, run }, index (label)}
      <button class={['button', { primary: index === 0 }]} onclick={run}>{label}</button>
    {/each}
  </div>
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
  }

  .words {
    flex: 1 1 300px;
  }

  .text {
    font-weight: 600;
  }

  .detail {
    color: var(--soft);
    font-size: 0.92rem;
  }

  .cluster {
    justify-content: flex-end;
    margin-left: auto;
  }
</style>
