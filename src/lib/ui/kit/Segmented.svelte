<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      aria-pressed={option.value === value}
      onclick={() => onchange(option.value)}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    border-radius: 10px;
    background: var(--ground);
  }

  button {
    flex: auto;
    min-width: var(--target);
    min-height: var(--target);
    padding: 4px 12px;
    border-radius: 10px;
    color: var(--soft);
    font-size: 0.92rem;
    text-align: center;
  }

  button[aria-pressed='true'] {
    background: var(--pressed);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--ink);
  }
</style>
