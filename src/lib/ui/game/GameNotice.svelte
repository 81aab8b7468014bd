<!-- Says why the plan may not show the game as it is. Nothing when all is well. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { doubtAbout } from '$lib/game/doubt';
  import { noticeWords } from '$lib/words/interface/game';
  import { tellProblem } from '$lib/words/problems';
  import { tellDoubt } from '$lib/words/report';
  import IconButton from '../kit/IconButton.svelte';
  import { locale } from '../state/locale.svelte';
  import { recall, remember } from '../state/preferences';
  import { sheets } from '../state/sheets.svelte';
  import { syncStatus } from '../sync/status.svelte';
  import { game } from './game.svelte';

  interface Notice {
    /** A notice that he has hidden comes back when this changes. */
    readonly id: string;
    readonly text: string;
    readonly warning?: boolean;
    readonly report?: boolean;
  }

  const HIDDEN = 'hidden-game-notice';
  const t = $derived(noticeWords[locale.language]);
  let hidden = $state(recall(HIDDEN, ''));

  const notice = $derived.by((): Notice | undefined => {
    const { problem, profileProblem, current, loaded } = game;
    const { language } = locale;
    if (problem) {
      const text = `${t.unreadable(tellProblem(problem, language))} ${loaded ? t.lastGoodStays : t.canWrite}`;
      return { id: JSON.stringify(problem), text, warning: true };
    }
    if (profileProblem) {
      return {
        id: JSON.stringify(profileProblem),
        text: t.badProfile(tellProblem(profileProblem, language)),
        warning: true,
      };
    }
    if (!loaded) {
      // When the PC answers that it has no master, the sync's own notice says so.
      if (syncStatus.masterFailure) return undefined;
      return { id: 'waiting', text: game.reading ? t.reading : `${t.noMaster} ${t.canWrite}` };
    }
    const doubt = doubtAbout(current);
    const id = [doubt, current.moments.size, current.unread.length].join();
    return doubt && { id, text: `${tellDoubt(doubt, language)} ${t.canWrite}`, report: true };
  });

  // The game is usually there within a moment: say nothing unless it is late.
  const PATIENCE_MS = 2500;
  let late = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (late = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });

  function hide({ id, report }: Notice): void {
    hidden = id;
    if (report) remember(HIDDEN, id);
  }
</script>

{#if notice && notice.id !== hidden && (late || notice.id !== 'waiting')}
  <div class={['notice', { warning: notice.warning }]} role="status" data-game-notice>
    <div class="grow stack">
      <p>{notice.text}</p>
      {#if notice.report}
        <button class="button" onclick={() => sheets.open(import('./ReportSheet.svelte'), {})}>
          {t.seeReport}
        </button>
      {/if}
    </div>
    <IconButton icon={X} label={t.dismiss} onclick={() => hide(notice)} />
  </div>
{/if}

<style>
  .notice {
    display: flex;
    align-items: start;
    padding: 4px 4px 4px 16px;
    border: 1px solid var(--line);
  }

  .stack {
    padding-block: 10px;
  }

  .button {
    align-self: start;
    background: var(--pressed);
  }
</style>
