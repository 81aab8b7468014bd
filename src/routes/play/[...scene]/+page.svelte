<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
</script>

<svelte:head><title>Déroulé</title></svelte:head>

{#await import('$lib/ui/player/PlayerSheet.svelte') then { default: PlayerSheet }}
  <PlayerSheet scene={page.params.scene} onclose={() => goto('/')} />
{/await}
