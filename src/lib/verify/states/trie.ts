const BITS = 4;
const MASK = (1 << BITS) - 1;
const TOP = 3 * BITS;

/**
 * An immutable map from small whole numbers. Versions share what they have in common, so that
 * comparing or merging two of them costs what differs.
 */
export type Trie<Value> = readonly (Trie<Value> | Value | undefined)[];

export const EMPTY: Trie<never> = [];

/** The top level grows as needed, so there is no largest key. */
const slotOf = (key: number, shift: number): number =>
  shift === TOP ? key >> shift : (key >> shift) & MASK;

const branch = <Value>(trie: Trie<Value>, slot: number): Trie<Value> =>
  (trie[slot] as Trie<Value> | undefined) ?? EMPTY;

export function get<Value>(trie: Trie<Value>, key: number): Value | undefined {
  let node = trie;
  for (let shift = TOP; shift > 0; shift -= BITS) node = branch(node, slotOf(key, shift));
  return node[key & MASK] as Value | undefined;
}

/** `undefined` removes the key. */
export function set<Value>(
  trie: Trie<Value>,
  key: number,
  value: Value | undefined,
  shift: number = TOP,
): Trie<Value> {
  const slot = slotOf(key, shift);
  const below = shift === 0 ? value : set(branch(trie, slot), key, value, shift - BITS);
  const held = below === EMPTY ? undefined : below;
  if (trie[slot] === held) return trie;
  const copy = trie.slice();
  copy[slot] = held;
  return held === undefined && copy.every((it) => it === undefined) ? EMPTY : copy;
}

export function differingKeys<Value>(a: Trie<Value>, b: Trie<Value>): number[] {
  const keys: number[] = [];
  const compare = (left: Trie<Value>, right: Trie<Value>, base: number, shift: number): void => {
    for (let slot = 0; slot < left.length || slot < right.length; slot++) {
      if (left[slot] === right[slot]) continue;
      if (shift === 0) keys.push(base + slot);
      else compare(branch(left, slot), branch(right, slot), base + (slot << shift), shift - BITS);
    }
  };
  compare(a, b, 0, TOP);
  return keys;
}

/** Combines the values that differ. A key that only one side has is kept or dropped. */
export function merge<Value>(
  a: Trie<Value>,
  b: Trie<Value>,
  lone: 'keep' | 'drop',
  combine: (a: Value, b: Value) => Value,
  shift: number = TOP,
): Trie<Value> {
  const merged: Trie<Value>[number][] = [];
  let [isA, isB] = [true, true];
  for (let slot = 0; slot < a.length || slot < b.length; slot++) {
    const [left, right] = [a[slot], b[slot]];
    if (left === right) merged.push(left);
    else if (left === undefined || right === undefined) {
      merged.push(lone === 'keep' ? (left ?? right) : undefined);
    } else if (shift === 0) merged.push(combine(left as Value, right as Value));
    else merged.push(merge(branch(a, slot), branch(b, slot), lone, combine, shift - BITS));
    isA &&= merged[slot] === left;
    isB &&= merged[slot] === right;
  }
  return isA ? a : isB ? b : merged;
}
