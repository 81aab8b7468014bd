import { createFile } from '$lib/server/disk';
import { cannotWrite, Failure } from '$lib/server/failure';
import { errorCode } from '$lib/server/systemErrors';

/** Makes the new file that `--out` names, or else prints. */
export async function writeOutput(out: string | undefined, text: string): Promise<void> {
  if (out === undefined) return void process.stdout.write(text);
  await createFile(out, text).catch((error: unknown) => {
    if (errorCode(error) === 'EEXIST') throw new Failure((words) => words.neverReplaces(out));
    throw cannotWrite(out, error);
  });
}
