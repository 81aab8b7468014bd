import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { tablet } from './chromium';
import { startServer, type ServerOptions, type TestServer } from './server';

export { expect };

interface Fixtures {
  /** `test.use({ serverOptions: { master, notebook } })`. Or write them before the first `goto`. */
  serverOptions: ServerOptions;
  server: TestServer;
  /** Uncaught errors, CSP violations and requests to other hosts. Any left fails the test. */
  faults: string[];
  /** A blank page on another device, with storage of its own. */
  newDevice: () => Promise<Page>;
}

const OWN_HOSTS = ['localhost', '127.0.0.1', ''];

export function watchForFaults(context: BrowserContext, faults: string[]): void {
  context.on('weberror', (fault) => faults.push(fault.error().stack ?? String(fault.error())));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { hostname } = new URL(request.url());
    const isOwn = OWN_HOSTS.includes(hostname) || hostname.endsWith('.local');
    if (!isOwn) faults.push(`Request to another host: ${request.url()}`);
  });
}

/** Resolves once the app can start with the server stopped. */
export async function readyForOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Each test has a server of its own, and `page.goto('/')` leads to it. */
export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],
  server: async ({ serverOptions }, use) => {
    const server = await startServer(serverOptions);
    await use(server);
    await server.dispose();
  },
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watchForFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  newDevice: async ({ browser, baseURL, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ ...tablet, baseURL });
      contexts.push(context);
      watchForFaults(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
