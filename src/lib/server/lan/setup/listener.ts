import { createHash } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { acceptedLanguage } from '$lib/server/api/replies';
import type { Invitation } from '$lib/server/site';
import { CERTIFICATE_PATH, SCRIPT, setupPage, STYLE } from './page';

const allowed = (source: string): string =>
  `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

function policy(origins: readonly string[]): string {
  return [
    "default-src 'none'",
    `script-src ${allowed(SCRIPT)}`,
    `style-src ${allowed(STYLE)}`,
    `connect-src ${origins.join(' ')}`,
    'img-src data:',
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The plain-HTTP port. It has the steps and the authority's public certificate, and nothing else. */
export const setupListener =
  (invitation: () => Invitation, authority: () => Buffer | undefined): RequestListener =>
  (request, response) => {
    const [path, query] = (request.url ?? '').split('?');
    const certificate = authority();
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (path === CERTIFICATE_PATH && certificate) {
      response.writeHead(200, { 'Content-Type': 'application/x-x509-ca-cert' }).end(certificate);
    } else if (path === '/') {
      const invited = invitation();
      // The number that has led this device here is one that it can reach.
      const reached = new URL(`http://${request.headers.host}`).hostname;
      const byNumber =
        invited.appByNumber.find((it) => new URL(it).hostname === reached) ??
        invited.appByNumber[0];
      const asked = new URLSearchParams(query).get('lang') ?? request.headers['accept-language'];
      response.writeHead(200, {
        'Content-Type': 'text/html; charset=utf-8',
        'Content-Security-Policy': policy([invited.app, byNumber ?? '']),
      });
      response.end(setupPage(invited, byNumber, acceptedLanguage(asked)));
    } else response.writeHead(404).end();
  };
