import { decodeText } from '$lib/game/json/decode';
import { isObject, LIMITS, parseJson } from '$lib/game/json/parse';
import { UnreadableFile } from '$lib/game/json/unreadable';
import type { Game } from '$lib/game/types';
import type { AnyRecord } from '$lib/model/diff';
import { notebookFromJson } from '$lib/model/notebookFile';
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
  if ('format' in json || 'stories' in json || 'placed' in json) return false;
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

/** Broken JSON is refused with its line rather than taken for notes; `[A] {b}` is a note. */
const looksLikeJson = (text: string): boolean =>
  /"format": *"deroule-notebook"/.test(text) ||
  /^(?:<{7}.*\n\s*)?(?:\{\s*(?:["'\n]|\}\s*$|$|[\w-]+\s*:\s*[[{"\d])|\[\s*(?:[{"]|\[\s*[[{"\d]|\]\s*$|[\d\s,.-]+\]\s*$))/.test(
    text.trimStart(),
  );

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
