import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { somePort } from '../support/server';

const PATIENCE_MS = 30_000;
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
export const ENTER = '\uE007';

/** Tries until the attempt neither throws nor gives something false. */
export async function eventually<Value>(
  what: string,
  attempt: () => Promise<Value> | Value,
): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

function findMiniBrowser(): string {
  const candidates = readdirSync('/usr/lib').flatMap((architecture) =>
    ['webkit2gtk-4.1', 'webkit2gtk-4.0'].map((it) =>
      join('/usr/lib', architecture, it, 'MiniBrowser'),
    ),
  );
  const found = process.env.MINIBROWSER ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Install webkit2gtk-driver and xvfb, or set MINIBROWSER.');
  return found;
}

/** The little of WebDriver that the main path needs. Elements are named by XPath. */
export class WebKit {
  readonly #binary = findMiniBrowser();
  readonly #port = somePort();
  readonly #driver;
  #session = '';

  constructor(home: string) {
    const driver = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${this.#port}`];
    this.#driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', ...driver], {
      // A group of its own, so that the display and the browser end with it.
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, HOME: home, LANG: 'C.UTF-8', LC_ALL: 'C.UTF-8', LANGUAGE: 'en' },
    });
  }

  /** Returns the browser's name and version. */
  async start(): Promise<string> {
    await eventually('the driver', () => fetch(`http://127.0.0.1:${this.#port}/status`));
    const options = { binary: this.#binary, args: ['--automation'] };
    const { sessionId, capabilities } = await this.#send('', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    this.#session = `/${sessionId}`;
    await this.#send('/window/rect', { width: 1180, height: 900 });
    return `${capabilities.browserName} ${capabilities.browserVersion}`;
  }

  async stop(): Promise<void> {
    await this.#send('', undefined, 'DELETE').catch(() => undefined);
    if (this.#driver.pid === undefined || this.#driver.exitCode !== null) return;
    process.kill(-this.#driver.pid);
    await once(this.#driver, 'close');
  }

  goto(url: string): Promise<void> {
    return this.#send('/url', { url });
  }

  /** The function runs in the page, and so can use nothing from around it. */
  evaluate<Value>(inPage: () => Value): Promise<Awaited<Value>> {
    return this.#send('/execute/sync', { script: `return (${inPage})()`, args: [] });
  }

  async find(path: string): Promise<string> {
    return eventually(path, () => this.#element(path));
  }

  async click(path: string): Promise<void> {
    await eventually(`a click on ${path}`, async () => {
      await this.#send(`/element/${await this.#element(path)}/click`, {});
      return true;
    });
  }

  async type(path: string, text: string): Promise<void> {
    await this.#send(`/element/${await this.find(path)}/value`, { text });
  }

  /** With the mouse: WebKitGTK's driver has no touch. */
  async drag(from: string, to: string): Promise<void> {
    const [start, end] = [{ [ELEMENT]: await this.find(from) }, { [ELEMENT]: await this.find(to) }];
    const actions = [
      { type: 'pointerMove', origin: start, x: 0, y: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerMove', origin: start, x: 15, y: 15 },
      { type: 'pointerMove', origin: end, x: 10, y: 10 },
      { type: 'pointerMove', origin: end, x: 0, y: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.#send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.#send('/screenshot', undefined, 'GET'), 'base64');
  }

  async #element(path: string): Promise<string> {
    return (await this.#send('/element', { using: 'xpath', value: path }))[ELEMENT];
  }

  async #send(path: string, body?: object, method = 'POST') {
    const url = `http://127.0.0.1:${this.#port}/session${this.#session}${path}`;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(url, { method, body: JSON.stringify(body), signal });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
}
