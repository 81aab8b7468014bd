/** A field of an object: whole, or some of its entries if it is a map. */
export type Slice = { readonly field: string } & (
  { readonly value: unknown } | { readonly entries: readonly (readonly [unknown, unknown])[] }
);

/** About what a slow tablet takes in within a frame. */
const SLICE_CHARACTERS = 100_000;

/**
 * Cuts up a large object: sending or receiving a message blocks a thread for as long as the message
 * is. `trimmed` may leave out of a map's value what the other side has no use for.
 */
export function* inSlices(
  whole: object,
  trimmed: (field: string, value: object) => unknown = (_, value) => value,
): Generator<Slice, undefined> {
  for (const [field, value] of Object.entries(whole)) {
    if (!(value instanceof Map)) {
      yield { field, value };
      continue;
    }
    let [entries, size]: [[unknown, unknown][], number] = [[], 0];
    for (const [key, held] of value) {
      const entry: [unknown, unknown] = [key, trimmed(field, held)];
      entries.push(entry);
      size += JSON.stringify(entry).length;
      if (size < SLICE_CHARACTERS) continue;
      yield { field, entries };
      [entries, size] = [[], 0];
    }
    yield { field, entries };
  }
}

/** Puts it together again. */
export async function fromSlices<Whole>(next: () => Promise<Slice | undefined>): Promise<Whole> {
  const whole: Record<string, unknown> = {};
  for (let slice = await next(); slice; slice = await next()) {
    if ('value' in slice) whole[slice.field] = slice.value;
    else {
      const map = (whole[slice.field] ??= new Map()) as Map<unknown, unknown>;
      for (const [key, value] of slice.entries) map.set(key, value);
    }
  }
  return whole as Whole;
}
