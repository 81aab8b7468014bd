<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import PlayerSheet from '$lib/ui/player/PlayerSheet.svelte';
</script>

<svelte:head><title>Déroulé</title></svelte:head>

<PlayerSheet scene={page.params.scene} onclose={() => goto('/')} />
