import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';

/** The command is bundled into `dist`, one folder below the package's root. */
const inPackage = (path: string): URL => new URL(path, new URL('..', import.meta.url));

export const DEMO_MASTER = fileURLToPath(inPackage('demo/hungry-horse.json'));

/** The built SvelteKit app. */
export async function loadApp(): Promise<RequestListener> {
  // The routes apply limits of their own, and name them.
  process.env.BODY_SIZE_LIMIT = 'Infinity';
  const app = await import(/* @vite-ignore */ inPackage('build/handler.js').href);
  const { handler } = app as { handler: RequestListener };
  return (request, response) => {
    // SvelteKit drops a body that does not give its type.
    request.headers['content-type'] ||= 'application/json';
    handler(request, response);
  };
}
