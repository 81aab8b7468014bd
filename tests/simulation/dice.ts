/** Seeded chance: a seed always plays the same schedule. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From 0 up to, but not including, `count`. */
  below(count: number) {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((Math.imul(this.#state, 0x2c1b3c6d) >>> 0) / 2 ** 32) * count);
  }

  oneIn(count: number) {
    return this.below(count) === 0;
  }

  pick<Item>(items: Iterable<Item>): Item | undefined {
    const all = [...items];
    return all[this.below(all.length)];
  }
}
