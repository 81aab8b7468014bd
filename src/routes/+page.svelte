<script lang="ts">
  import Workspace from '$lib/ui/shell/Workspace.svelte';
</script>

<Workspace />
