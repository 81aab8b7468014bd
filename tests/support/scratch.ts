import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new empty folder, with a space and an accent in its path like the author's. */
export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'déroulé test-'));

export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

export const sha256 = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

/** Everything under a folder, by relative path: a file's hash, or `folder`. */
export function hashFolder(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const hashOf = (path: string) =>
    statSync(path).isFile() ? sha256(readFileSync(path)) : 'folder';
  return Object.fromEntries(
    names.map((it) => [it.replaceAll('\\', '/'), hashOf(join(folder, it))]),
  );
}

/** A file's content: text and bytes as they are, anything else as JSON. */
export type Content = string | Uint8Array | object;

export const bytesOf = (content: Content): string | Uint8Array =>
  typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content);
