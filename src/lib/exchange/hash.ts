import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const hashOf = (...parts: unknown[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));

/** An id made from what a record says: the same file gives the same ids, on any device. */
export const derivedId = (prefix: string, ...parts: unknown[]): string =>
  prefix + hashOf(...parts).slice(0, 12);
