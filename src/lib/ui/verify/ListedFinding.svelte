<!-- A finding in a list: it leads to each card and record that it names. -->
<script lang="ts">
  import { isFault, type Finding } from '$lib/verify/findings/types';
  import { verifyWords } from '$lib/words/interface/verify';
  import { openRecord } from '../card/openRecord';
  import RecordLinks from '../card/RecordLinks.svelte';
  import { game } from '../game/game.svelte';
  import { locale } from '../state/locale.svelte';
  import { dismiss, restore } from './actions';
  import CardLinks from './CardLinks.svelte';
  import FindingText from './FindingText.svelte';
  import Fold from './Fold.svelte';
  import SuggestedPlace from './SuggestedPlace.svelte';

  const { finding, dismissed = false }: { finding: Finding; dismissed?: boolean } = $props();
  const t = $derived(verifyWords[locale.language]);
  const blocked = $derived(finding.folded.flatMap(({ card }) => card ?? []));
  const unplaced = $derived(
    finding.kind === 'unplaced' && game.current.moments.get(finding.moment),
  );
</script>

<FindingText {finding}>
  {#if unplaced}
    <SuggestedPlace moment={unplaced} />
  {:else if isFault(finding)}
    <CardLinks ids={finding.kind === 'cycle' ? finding.cards : [finding.card ?? '']} />
  {:else}
    <CardLinks ids={[finding.card ?? '', ...finding.about]} />
    <RecordLinks addresses={finding.about} onopen={openRecord} />
    <button class="button quiet" onclick={() => (dismissed ? restore : dismiss)(finding)}>
      {dismissed ? t.restore : t.dismiss}
    </button>
  {/if}
  {#if blocked.length > 0}
    <Fold label={t.knockOn(blocked.length)}><CardLinks ids={blocked} /></Fold>
  {/if}
</FindingText>

<style>
  .quiet {
    align-self: end;
    margin: -6px -6px -6px 0;
  }
</style>
