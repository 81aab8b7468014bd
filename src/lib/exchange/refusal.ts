import { UnreadableFile } from '$lib/game/json/unreadable';
import type { Language } from '$lib/words/language';
import { tellProblem } from '$lib/words/problems';
import { tellReason, type Reason } from '$lib/words/refusals';

/** A file that is sound as text or as JSON, and that we still cannot use. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(`Refused: ${JSON.stringify(reason)}`);
    this.name = 'Refusal';
  }
}

/** The cause, as a clause to put after a colon. Any other error is a fault of ours: it goes on. */
export function causeOf(error: unknown, language: Language): string {
  if (error instanceof UnreadableFile) return tellProblem(error.problem, language);
  if (error instanceof Refusal) return tellReason(error.reason, language);
  throw error;
}
