/** Why a file cannot be read, as data: `words/problems.ts` puts it into words. */
export type FileProblem =
  | { readonly kind: 'empty' }
  | { readonly kind: 'binary' }
  | { readonly kind: 'too_large'; readonly limitMb: number }
  | { readonly kind: 'too_deep'; readonly limit: number }
  | { readonly kind: 'truncated'; readonly line: number }
  | { readonly kind: 'conflict_marks'; readonly line: number }
  | { readonly kind: 'not_json'; readonly line?: number }
  | { readonly kind: 'not_a_master'; readonly said?: string }
  | { readonly kind: 'not_a_notebook' }
  | { readonly kind: 'older_notebook' }
  | { readonly kind: 'newer_notebook'; readonly version: number }
  | { readonly kind: 'bad_field'; readonly field: string; readonly expected?: string };

export class UnreadableFile extends Error {
  constructor(readonly problem: FileProblem) {
    super(`Unreadable file: ${JSON.stringify(problem)}`);
    this.name = 'UnreadableFile';
  }
}
