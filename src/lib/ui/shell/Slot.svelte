<script lang="ts">
  import { slot } from './slots';

  const { path, ...props }: { path: string; [key: string]: unknown } = $props();
</script>

{#await slot(path) then Part}{#if Part}<Part {...props} />{/if}{/await}
