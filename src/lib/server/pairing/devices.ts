import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { ConfigFile } from '../configFile';
import { sha256 } from '../hash';
import { Queue } from '../queue';

const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  pairedAt: z.string(),
  tokenHash: z.string(),
});
type Device = z.infer<typeof deviceSchema>;

export interface ListedDevice extends Omit<Device, 'tokenHash'> {
  /** Known only since the server started. */
  readonly lastSeen?: string;
}

/** The paired devices. The file is read each time, so a revocation holds for every server at once. */
export class Devices {
  readonly #file: ConfigFile<Device[]>;
  readonly #queue = new Queue();
  readonly #lastSeen = new Map<string, string>();

  constructor(configFolder: string) {
    this.#file = new ConfigFile(
      'devices',
      join(configFolder, 'devices.json'),
      z.array(deviceSchema),
    );
  }

  async list(): Promise<ListedDevice[]> {
    const devices = await this.#read();
    return devices.map(({ tokenHash, ...it }) => ({ ...it, lastSeen: this.#lastSeen.get(it.id) }));
  }

  /** Returns the device's token, of which only the hash is kept. */
  async add(name: string): Promise<string> {
    const token = randomBytes(32).toString('base64url');
    const pairedAt = new Date().toISOString();
    const device = { id: randomUUID(), name, pairedAt, tokenHash: sha256(token) };
    await this.#change((devices) => [...devices, device]);
    return token;
  }

  revoke(id: string): Promise<void> {
    return this.#change((devices) => devices.filter((device) => device.id !== id));
  }

  async admits(token: string): Promise<boolean> {
    const tokenHash = sha256(token);
    const device = (await this.#read()).find((it) => it.tokenHash === tokenHash);
    if (device) this.#lastSeen.set(device.id, new Date().toISOString());
    return device !== undefined;
  }

  async #read(): Promise<Device[]> {
    return (await this.#file.read()) ?? [];
  }

  #change(change: (devices: Device[]) => Device[]): Promise<void> {
    return this.#queue.run(async () => this.#file.write(change(await this.#read())));
  }
}
