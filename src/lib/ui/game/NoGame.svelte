<!-- In a sheet that needs the game: why there is none. -->
<script lang="ts">
  import { noticeWords } from '$lib/words/interface/game';
  import { tellProblem } from '$lib/words/problems';
  import { locale } from '../state/locale.svelte';
  import { syncStatus } from '../sync/status.svelte';
  import { game } from './game.svelte';

  const t = $derived(noticeWords[locale.language]);
  const failure = $derived(
    game.problem
      ? t.unreadable(tellProblem(game.problem, locale.language))
      : syncStatus.masterFailure,
  );
</script>

{#if failure}
  <p class="notice warning">{failure}</p>
{:else}
  <p class="empty">{game.reading ? t.reading : t.noMaster}</p>
{/if}
