<script lang="ts">
  import StepBack from '@lucide/svelte/icons/step-back';
  import { tick, untrack } from 'svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { panels } from '$lib/ui/shell/panels.svelte';
  import { locale } from '$lib/ui/state/locale.svelte';
  import { selection } from '$lib/ui/state/selection.svelte';
  import { stories } from '$lib/ui/state/stories.svelte';
  import { view } from '$lib/ui/state/view.svelte';
  import { walkWords } from '$lib/words/interface/walk';
  import { listenToGamepads } from '../input/gamepad';
  import { listenToKeys } from '../input/keys';
  import { dropStrayClicks } from '../input/pointers';
  import TopBar from '../screen/TopBar.svelte';
  import { modal } from '../screen/modal';
  import Offers from './Offers.svelte';
  import StateList from './StateList.svelte';
  import WalkedCard from './WalkedCard.svelte';
  import type { Walking } from './walking.svelte';

  const { walking, onclose }: { walking: Walking; onclose: () => void } = $props();
  const t = $derived(walkWords[locale.language]);

  const card = $derived(walking.walk.card);
  const story = $derived(walking.ground.plan.cards.get(card)?.story);
  /** It changes with each step, and not when he changes the state. */
  const step = $derived(walking.walk.route);
  const controls = { press: () => {}, releaseB: () => {}, togglePause: () => onclose() };

  /** This panel lies over the inspector, so the plan already knows what is covered. */
  async function showOnPlan(): Promise<void> {
    if (story !== undefined) stories.setHidden(story, false);
    selection.select([card]);
    await tick();
    view.measure?.();
    const before = [...step.cards].slice(-2);
    view.canvas?.frame([...before, card, ...walking.offers.map((offer) => offer.card)]);
  }

  $effect(() => {
    void step;
    void untrack(showOnPlan);
  });
</script>

<dialog
  class={{ below: !panels.wide }}
  aria-label={t.title}
  style:--covered="{view.covered.bottom}px"
  style:--accent={stories.colorOf(story)}
  {@attach modal(() => onclose())}
  {@attach dropStrayClicks}
  {@attach (root) => listenToKeys(root, controls)}
  {@attach (root) => listenToGamepads(root, controls)}
>
  <TopBar title={t.title} {onclose}>
    <IconButton
      icon={StepBack}
      label={t.back}
      disabled={!walking.walk.previous}
      onclick={() => walking.stepBack()}
    />
  </TopBar>
  {#key step}
    <div class="body stack" tabindex="-1" data-focus>
      <WalkedCard {walking} />
      <Offers {walking} />
      <StateList {walking} />
    </div>
  {/key}
</dialog>

<style>
  dialog {
    inset: var(--scrolled) 0 var(--keyboard) auto;
    width: 400px;
    max-width: none;
    height: auto;
    max-height: none;
    margin: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 0;
    border: 0;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: none;
  }

  .body {
    --gap: 24px;
    padding: 4px 20px calc(24px + env(safe-area-inset-bottom));
    overflow-y: auto;
    outline: none;
  }

  .below {
    inset: auto 0 var(--keyboard);
    width: auto;
    height: min(max(var(--covered), 45dvh), 100dvh - var(--keyboard));
    padding: 0;
    border-radius: 18px 18px 0 0;
  }

  .below .body {
    padding-inline: max(20px, 50% - 320px);
  }
</style>
