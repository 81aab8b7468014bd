<script lang="ts">
  import { syncWords } from '$lib/words/interface/sync';
  import Sheet from '../kit/Sheet.svelte';
  import { locale } from '../state/locale.svelte';
  import type { SheetProps } from '../state/sheets.svelte';
  import { headline } from './headline';

  const { onclose }: SheetProps = $props();
  const t = $derived(syncWords[locale.language]);
</script>

<Sheet title={headline(t).text} {onclose}><p>{t.savedHere}</p></Sheet>
