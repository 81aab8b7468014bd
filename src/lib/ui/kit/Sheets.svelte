<script lang="ts">
  import { sheets } from '../state/sheets.svelte';
</script>

{#each sheets.stack as sheet (sheet)}
  <sheet.component {...sheet.props} onclose={() => sheets.close(sheet)} />
{/each}
