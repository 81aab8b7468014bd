import * as z from 'zod/mini';
import type { Trouble } from './pc';
import { jsonOf, request, troubleOf, type Asking } from './request';

/** The published master, and what the server says of its source. */
export interface Master {
  readonly fingerprint: string;
  readonly bytes: Uint8Array;
  readonly profile?: Uint8Array;
  /** The manager's address, as the PC reaches it. */
  readonly manager?: string;
  readonly demo?: boolean;
}

export type MasterReading =
  | { readonly kind: 'master'; readonly served: string; readonly master: Master }
  | { readonly kind: 'unchanged' }
  | Trouble;

const sourceSchema = z.object({
  demo: z.optional(z.boolean()),
  manager: z.optional(z.string()),
  profile: z.optional(z.unknown()),
});

export async function fetchMaster(asking: Asking, known?: string): Promise<MasterReading> {
  const headers = known ? { 'If-None-Match': known } : undefined;
  const reply = await request(asking, '/api/master', { headers });
  if (reply?.status === 304) return { kind: 'unchanged' };
  if (reply?.status !== 200) return troubleOf(reply);
  const described = await request(asking, '/api/source');
  const source = described?.status === 200 && sourceSchema.safeParse(jsonOf(described)).data;
  if (!source) return troubleOf(described);
  const { served, fingerprint, body: bytes } = reply;
  const profile = source.profile
    ? new TextEncoder().encode(JSON.stringify(source.profile))
    : undefined;
  return { kind: 'master', served, master: { ...source, fingerprint, bytes, profile } };
}
