<script lang="ts">
  import { sheets, type SheetProps } from '../state/sheets.svelte';
  import { selection } from '../state/selection.svelte';
  import Slot from './Slot.svelte';
  import { slot } from './slots';
  import type { Component } from 'svelte';

  const SHEETS = [
    'player/LibrarySheet',
    'exchange/ExchangeSheet',
    'sync/HistorySheet',
    'game/ReportSheet',
    'game/MomentsSheet',
    'pairing/DevicesSheet',
    'search/SearchSheet',
  ];
  const SECTIONS = [
    'sync/CardConflicts',
    'verify/CardFindings',
    'card/CardTelling',
    'player/CardScene',
    'card/HowSection',
    'exchange/CardDraft',
  ];
  const open = async (path: string) =>
    sheets.show((await slot(path)) as unknown as Component<SheetProps>, {});
</script>

<main>
  <div class="plan"><Slot path="plan/PlanView" /></div>
  <header class="cluster">
    {#each SHEETS as path (path)}<button class="button" onclick={() => open(path)}>
        {path.split('/')[1]}
      </button>{/each}
    <Slot path="verify/FindingsButton" /><Slot path="sync/SyncStatus" /><Slot
      path="game/GameNotice"
    />
  </header>
  {#if selection.card}
    {#key selection.card}
      <aside class="stack">
        {#each SECTIONS as path (path)}<Slot {path} id={selection.card} />{/each}
      </aside>
    {/key}
  {/if}
</main>

<style>
  .plan {
    position: fixed;
    inset: 56px 0 0;
  }
  header {
    position: fixed;
    inset: 0 0 auto;
    background: var(--panel);
  }
  aside {
    position: fixed;
    inset: 56px 0 0 auto;
    width: 380px;
    padding: 16px;
    overflow: auto;
    background: var(--panel);
  }
</style>
