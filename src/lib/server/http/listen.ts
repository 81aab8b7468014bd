import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Failure, tellCause } from '../failure';
import { errorCode } from '../systemErrors';

export const portOf = (server: Server): number => (server.address() as AddressInfo).port;

function cannotListen(port: number, host: string, error: unknown): Failure {
  return new Failure((words, language) =>
    errorCode(error) === 'EADDRINUSE'
      ? words.portTaken(port)
      : words.cannotListen(`${host}:${port}`, tellCause(error, language)),
  );
}

/** Never moves to another port: that would be another origin, with empty storage. */
export async function listen<Kind extends Server>(
  server: Kind,
  port: number,
  host: string,
): Promise<Kind> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw cannotListen(port, host, error);
  });
  return server;
}

/** `localhost` has two addresses, and a browser may pick either. */
export async function listenOnLoopback(
  listener: RequestListener,
  port: number,
): Promise<[Server, ...Server[]]> {
  const first = await listen(createServer(listener), port, '127.0.0.1');
  const second = createServer(listener);
  try {
    await once(second.listen(portOf(first), '::1'), 'listening');
    return [first, second];
  } catch (error) {
    const lacksIpv6 = errorCode(error) !== 'EADDRINUSE';
    if (lacksIpv6 || port === 0) return [first];
    first.close();
    throw cannotListen(port, '::1', error);
  }
}

export function stopListening(server: Server): void {
  server.close();
  server.closeAllConnections();
}
