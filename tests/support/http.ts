import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';

export interface Call {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** The only authority to trust, in PEM. */
  ca?: string;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  json: ReturnType<typeof JSON.parse>;
}

/** Unlike `fetch`, it may set `Host` and name an authority, and it keeps no connection open. */
export async function call(url: string, { body, ...options }: Call = {}): Promise<Reply> {
  const request = url.startsWith('https:') ? httpsRequest : httpRequest;
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { ...options, agent: false }, resolve)
      .on('error', reject)
      .end(body);
  });
  const content = await text(reply);
  const isJson = content !== '' && reply.headers['content-type']?.includes('json');
  const json = isJson ? JSON.parse(content) : undefined;
  return { status: reply.statusCode!, headers: reply.headers, text: content, json };
}

export const notebookWith = (title: string): string =>
  JSON.stringify({ format: 'deroule-notebook', version: 2, cards: { c1: { title } } });

/** Writes over the file that has this `ETag`, or creates it. */
export const putNotebook = (
  origin: string,
  body: string,
  etag?: string,
  query = '',
): Promise<Reply> =>
  call(`${origin}/api/notebook${query}`, {
    method: 'PUT',
    headers: etag ? { 'If-Match': etag } : { 'If-None-Match': '*' },
    body,
  });
