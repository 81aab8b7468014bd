import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { connect, createServer } from 'node:tls';
import { afterAll, expect, test } from 'vitest';
import { removeFolder, scratchFolder } from '../../../../tests/support/scratch';
import { privateCredentials, type Credentials } from './certificates';
import type { PcNames } from './network';
import { DAY_MS, makeAuthority, makeServerIdentity, type Identity } from './x509';

const config = scratchFolder();
afterAll(() => removeFolder(config));
const pc: PcNames = { name: 'atelier.local', addresses: ['192.168.1.20'] };
const serial = ({ certificate }: Pick<Credentials, 'certificate'>) => certificate.serialNumber;

test('the certificates are as Apple requires', async () => {
  const { certificate, authority } = await privateCredentials(config, pc);
  expect(authority!.certificate).toMatchObject({ ca: true, subject: 'CN=Déroulé (atelier.local)' });
  expect(certificate).toMatchObject({
    ca: false,
    keyUsage: ['1.3.6.1.5.5.7.3.1'],
    subjectAltName: 'DNS:atelier.local, DNS:localhost, IP Address:192.168.1.20',
  });
  expect(certificate.publicKey.asymmetricKeyDetails?.modulusLength).toBe(2048);
  expect(Date.parse(certificate.validTo) - Date.parse(certificate.validFrom)).toBeLessThan(
    398 * DAY_MS,
  );
});

test('the server’s certificate follows the date and the address, under the same authority', async () => {
  const after = (days: number, names = pc) =>
    privateCredentials(config, names, Date.now() + days * DAY_MS);
  const first = await after(0);
  expect(serial(await after(300))).toBe(serial(first));
  const renewed = await after(370);
  expect(serial(renewed)).not.toBe(serial(first));
  const moved = await after(370, { ...pc, addresses: ['10.0.0.7'] });
  expect(moved.certificate.checkIP('10.0.0.7')).toBe('10.0.0.7');
  expect(moved.certificate.verify(first.authority!.certificate.publicKey)).toBe(true);
});

test('a damaged authority is reported, never silently replaced', async () => {
  const path = join(config, 'certificates', pc.name, 'authority.pem');
  await privateCredentials(config, pc);
  writeFileSync(path, 'cut short');
  await expect(privateCredentials(config, pc)).rejects.toThrow(
    /authority\.pem: it must be an intact PEM/,
  );
  expect(readFileSync(path, 'utf8')).toBe('cut short');
});

/** What a client that trusts the authority makes of a certificate for these names, on loopback. */
async function verdict(authority: Identity, names: PcNames): Promise<string> {
  const { certificate, key } = await makeServerIdentity(authority, names, Date.now());
  const server = createServer({
    cert: certificate.toString(),
    key: key.export({ type: 'pkcs8', format: 'pem' }),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const client = connect({
    host: '127.0.0.1',
    port,
    servername: names.name,
    ca: authority.certificate.toString(),
  });
  const outcome = await once(client, 'secureConnect').then(() => 'trusted', String);
  client.destroy();
  server.close();
  return outcome;
}

test('the authority cannot vouch for another name, or for a public address', async () => {
  const authority = await makeAuthority(pc.name, Date.now());
  expect(await verdict(authority, pc)).toBe('trusted');
  expect(await verdict(authority, { ...pc, name: 'bank.example' })).toMatch(/subtree violation/);
  expect(await verdict(authority, { ...pc, addresses: ['203.0.113.9'] })).toMatch(
    /subtree violation/,
  );
});
