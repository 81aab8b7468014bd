<!-- Over the plan: the gravest thing that he has not put off. The status's sheet has them all. -->
<script lang="ts">
  import NoticeBox from './NoticeBox.svelte';
  import { currentNotices } from './notices';

  let putOff = $state.raw<string[]>([]);
  const notices = $derived(currentNotices());
  const notice = $derived(notices.find(({ text }) => !putOff.includes(text)));

  // A problem that is solved, and then comes back, is told again.
  $effect(() => {
    const lasting = putOff.filter((text) => notices.some((it) => it.text === text));
    if (lasting.length < putOff.length) putOff = lasting;
  });
</script>

{#if notice}
  <NoticeBox {notice} onlater={() => (putOff = [...putOff, notice.text])} />
{/if}
