<script lang="ts">
  import Sheet from '../kit/Sheet.svelte';

  const props: {
    card?: string;
    scene?: string;
    line?: number;
    from?: string;
    onclose: () => void;
  } = $props();
</script>

<Sheet title="Déroulé" onclose={props.onclose}>{props.card ?? props.scene ?? props.from}</Sheet>
