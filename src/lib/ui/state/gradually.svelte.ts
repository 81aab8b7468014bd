/** Rows that a slow tablet can mount within a frame or two. */
const PER_FRAME = 4;

/** The start of a list, longer at each frame until it is whole. Call it while a component starts. */
export function gradually<Item>(list: () => readonly Item[]): { readonly items: readonly Item[] } {
  let count = $state(0);
  $effect(() => {
    const { length } = list();
    if (count >= length) return;
    const request = requestAnimationFrame(() => (count = Math.min(length, count + PER_FRAME)));
    return () => cancelAnimationFrame(request);
  });
  const items = $derived(list().slice(0, count));
  return {
    get items() {
      return items;
    },
  };
}
