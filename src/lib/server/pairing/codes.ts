import { randomInt } from 'node:crypto';

const DIGITS = 6;
const LIFETIME_MS = 5 * 60_000;
const WRONG_TRIES = 5;

export interface ShownCode {
  readonly digits: string;
  readonly secondsLeft: number;
}

export type Redeemed = 'accepted' | 'wrong' | 'blocked';

/**
 * The one code that the PC is showing. Wrong tries are counted across all callers, since an address
 * is easy to change: five of them void the code, and only the PC can ask for another.
 */
export class PairingCodes {
  #code: { readonly digits: string; readonly expires: number } | undefined;
  #wrongTries = 0;

  constructor(readonly now: () => number = Date.now) {}

  issue(): ShownCode {
    const digits = String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0');
    this.#code = { digits, expires: this.now() + LIFETIME_MS };
    this.#wrongTries = 0;
    return { digits, secondsLeft: LIFETIME_MS / 1000 };
  }

  /** The code that would be accepted now. */
  current(): ShownCode | undefined {
    if (!this.#code || this.#blocked) return undefined;
    const secondsLeft = Math.ceil((this.#code.expires - this.now()) / 1000);
    return secondsLeft > 0 ? { digits: this.#code.digits, secondsLeft } : undefined;
  }

  redeem(typed: string): Redeemed {
    if (this.#blocked) return 'blocked';
    if (this.current()?.digits === typed.replace(/[\s-]/g, '')) {
      this.#code = undefined;
      return 'accepted';
    }
    this.#wrongTries++;
    return this.#blocked ? 'blocked' : 'wrong';
  }

  get #blocked(): boolean {
    return this.#wrongTries >= WRONG_TRIES;
  }
}
