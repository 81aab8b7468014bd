import { Refusal } from '$lib/exchange/refusal';
import { Failure } from '$lib/server/failure';
import { tellReason } from '$lib/words/refusals';
import { tellRemark, type Remark } from '$lib/words/remarks';
import type { Language } from '$lib/words/language';

/** Runs a job whose refusal is for the user to put right. `frame` makes a sentence of the cause. */
export function unlessRefused<Result>(
  job: () => Result,
  frame: (cause: string) => string = (cause) => cause,
): Result {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Failure((_, language) => frame(tellReason(error.reason, language)));
  }
}

/** On standard error, so that standard output stays the file. A file's control codes are not sent on. */
export function printRemarks(remarks: readonly Remark[], language: Language): void {
  const lines = remarks.map((remark) => tellRemark(remark, language).replace(/\p{Cc}/gu, ' '));
  process.stderr.write(lines.map((line) => `- ${line}\n`).join(''));
}
