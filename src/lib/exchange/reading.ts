import { decodeText } from '$lib/game/json/decode';
import { isObject, LIMITS, parseJson } from '$lib/game/json/parse';
import { UnreadableFile } from '$lib/game/json/unreadable';
import type { Game } from '$lib/game/types';
import type { AnyRecord } from '$lib/model/diff';
import { NOTEBOOK_FORMAT, notebookFromJson } from '$lib/model/notebookFile';
import { readCanvas } from './canvas/read';
import type { Imported } from './imported';
import { readNotes } from './markdown/notes';
import { isOurScript, readScriptBack } from './markdown/readBack';
import { readPrototype } from './prototype/read';
import { Refusal } from './refusal';
import { readTwee } from './twee/read';

export const IMPORT_LIMIT_MB = LIMITS.notebookMb;

export interface ImportedFile extends Imported {
  readonly format: 'notebook' | 'prototype' | 'canvas' | 'twee' | 'markdown';
  /** A notebook's other top-level fields. */
  readonly extras?: AnyRecord;
}

/** An accent typed as a second character becomes one with its letter. */
function composed(json: unknown): unknown {
  if (typeof json === 'string') return json.normalize();
  if (Array.isArray(json)) return json.map(composed);
  if (!isObject(json)) return json;
  return Object.fromEntries(
    Object.entries(json).map(([key, it]) => [key.normalize(), composed(it)]),
  );
}

function isCanvas(json: Record<string, unknown>): boolean {
  if (json.format === NOTEBOOK_FORMAT || 'stories' in json || 'placed' in json) return false;
  const keys = Object.keys(json);
  return 'nodes' in json || 'edges' in json || keys.every((key) => key === 'metadata');
}

function readJson(text: string, game: Game): ImportedFile {
  const parsed = parseJson(text);
  if (isObject(parsed) && isCanvas(parsed)) {
    return { ...readCanvas(parsed), format: 'canvas', foreign: true };
  }
  const json = /\p{M}|\\u03[0-6]/u.test(text) ? composed(parsed) : parsed;
  try {
    return { ...notebookFromJson(json), remarks: [], format: 'notebook' };
  } catch (error) {
    const kind = error instanceof UnreadableFile && error.problem.kind;
    if (kind === 'older_notebook') return { ...readPrototype(json, game), format: 'prototype' };
    throw kind === 'not_a_notebook' ? new Refusal({ kind: 'foreign_json' }) : error;
  }
}

/** Without the code fence or the opening comments that pasting brings. Line numbers hold. */
function unwrapped(text: string): string {
  const opening = /^(?:\s*(?:```\w*\n|\/\/.*\n|\/\*[^*]*\*\/)){1,20}/.exec(text)?.[0];
  if (opening === undefined) return text;
  const rest = text.slice(opening.length).trimEnd().replace(/```$/, '');
  return rest.trimEnd().endsWith('}') ? opening.replace(/.+/g, '') + rest : text;
}

const JSON_OPENINGS = [
  /^\{\s*(?:["']|[\w-]+\s*:\s*[[{"\d])/,
  // A brace that its line does not close, or that holds the whole file.
  /^\{(?:[^}\n]*(?:\n|$)|[^}]*\}$)/,
  /^\[\s*(?:[{"]|\[\s*(?:[[{"]|\d+\s*,)|[\d\s,.-]*\]$)/,
];

/** Broken JSON is refused rather than taken for notes; `[A] {b}` and `[[2 mai]]` are notes. */
function looksLikeJson(text: string): boolean {
  const start = text.trim().replace(/^<{7}.*\n\s*/, '');
  return /"format": *"deroule-notebook"/.test(text) || JSON_OPENINGS.some((it) => it.test(start));
}

/** Text has a stray control code at most. Any other file is full of them. */
function looksBinary(text: string): boolean {
  const head = text.slice(0, 1000);
  const codes = head.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  return codes > Math.max(2, head.length / 20);
}

/** One line of notes may start with `::`. A story opens with a header, or has telling ones. */
function looksLikeTwee(text: string): boolean {
  if (/^\s*::/.test(text) && /^::/m.test(text)) return true;
  if (/^:: *(?:Story(?:Title|Data)\b|Start *$)/m.test(text)) return true;
  return (text.match(/^::/gm)?.length ?? 0) > 1 && /\[\[|"position"/.test(text);
}

/** Any file that we can import. Its content tells its format, never its name. */
export function readImport(bytes: Uint8Array, game: Game): ImportedFile {
  if (String.fromCharCode(...bytes.subarray(0, 5)).match(/^(?:%PDF-|\{\\rtf)/)) {
    throw new Refusal({ kind: 'rich_document' });
  }
  const decoded = decodeText(bytes, IMPORT_LIMIT_MB);
  if (decoded.trim() === '') throw new UnreadableFile({ kind: 'empty' });
  if (looksBinary(decoded)) throw new UnreadableFile({ kind: 'binary' });
  const json = unwrapped(decoded);
  if (looksLikeJson(json)) return readJson(json, game);
  const text = decoded.normalize();
  if (/^\s*<(?:!doctype|html|\?xml|tw-storydata)/i.test(text))
    throw new Refusal({ kind: 'web_page' });
  if (looksLikeTwee(text) && !isOurScript(text)) {
    return { ...readTwee(text), format: 'twee', foreign: true };
  }
  const read = isOurScript(text) ? readScriptBack : readNotes;
  return { ...read(text), format: 'markdown', foreign: true };
}
