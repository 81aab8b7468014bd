import { createPrivateKey, X509Certificate } from 'node:crypto';
import { join } from 'node:path';
import { replacePrivateFile } from '../disk';
import { cannotRead, cannotWrite, Failure } from '../failure';
import { readBytes, readNamedFile } from '../reading';
import { ifMissing } from '../systemErrors';
import type { PcNames } from './network';
import { authorityTitle, DAY_MS, makeAuthority, makeServerIdentity, type Identity } from './x509';

const RENEW_BEFORE_MS = 30 * DAY_MS;
const LIMIT_MB = 1;

export interface Credentials {
  /** In PEM, followed by its chain if it has one. */
  readonly cert: string;
  readonly key: string;
  readonly certificate: X509Certificate;
  /** What a device must be told to trust. The author's own certificate comes without. */
  readonly authority?: { readonly title: string; readonly certificate: X509Certificate };
}

const keyPem = (key: Identity['key']): string =>
  key.export({ type: 'pkcs8', format: 'pem' }).toString();

function parsed<Value>(parse: (pem: Buffer) => Value, pem: Buffer): Value {
  try {
    return parse(pem);
  } catch (error) {
    throw new Failure((words) => words.notPem, error);
  }
}

const certificateIn = (pem: Buffer): X509Certificate =>
  parsed((it) => new X509Certificate(it), pem);

/** A certificate and its key share a file, so that a crash cannot part them. */
async function readIdentity(path: string): Promise<Identity | undefined> {
  try {
    const pem = await readBytes(path, LIMIT_MB).catch(ifMissing);
    return pem && { certificate: certificateIn(pem), key: parsed(createPrivateKey, pem) };
  } catch (error) {
    throw cannotRead('certificate', path, error);
  }
}

async function keep(path: string, identity: Identity): Promise<Identity> {
  const pem = identity.certificate.toString() + keyPem(identity.key);
  await replacePrivateFile(path, pem).catch((error) => Promise.reject(cannotWrite(path, error)));
  return identity;
}

function stillServes(
  { certificate }: Identity,
  authority: Identity,
  pc: PcNames,
  now: number,
): boolean {
  return (
    certificate.verify(authority.certificate.publicKey) &&
    Date.parse(certificate.validFrom) <= now &&
    Date.parse(certificate.validTo) - now > RENEW_BEFORE_MS &&
    pc.addresses.every((address) => certificate.checkIP(address))
  );
}

/**
 * The authority is made once for each name that the PC has had, and never replaced: every tablet
 * would have to be set up again. The server's certificate follows the date and the addresses.
 */
export async function privateCredentials(
  configFolder: string,
  pc: PcNames,
  now = Date.now(),
): Promise<Credentials> {
  const folder = join(configFolder, 'certificates', pc.name);
  const [authorityPath, serverPath] = [join(folder, 'authority.pem'), join(folder, 'server.pem')];
  const authority =
    (await readIdentity(authorityPath)) ??
    (await keep(authorityPath, await makeAuthority(pc.name, now)));
  const kept = await readIdentity(serverPath).catch(() => undefined);
  const { certificate, key } =
    kept && stillServes(kept, authority, pc, now)
      ? kept
      : await keep(serverPath, await makeServerIdentity(authority, pc, now));
  return {
    cert: certificate.toString(),
    key: keyPem(key),
    certificate,
    authority: { title: authorityTitle(pc.name), certificate: authority.certificate },
  };
}

export interface OwnCertificate {
  readonly cert: string;
  readonly key: string;
}

export async function ownCredentials(paths: OwnCertificate): Promise<Credentials> {
  const { cert, certificate } = await readNamedFile('certificate', paths.cert, LIMIT_MB, (pem) => {
    const certificate = certificateIn(pem);
    return { certificate, cert: (pem.includes('-----BEGIN') ? pem : certificate).toString() };
  });
  const key = await readNamedFile('key', paths.key, LIMIT_MB, (pem) =>
    parsed(createPrivateKey, pem),
  );
  if (!certificate.checkPrivateKey(key)) {
    throw new Failure((words) => words.keyMismatch(paths.key, paths.cert));
  }
  return { cert, key: keyPem(key), certificate };
}

/** The hosts that a certificate names outright, names before numbers. */
export function hostsOf({ subjectAltName = '' }: X509Certificate): string[] {
  const listed = (pattern: RegExp): string[] =>
    subjectAltName.split(', ').flatMap((entry) => pattern.exec(entry)?.[1] ?? []);
  return [...listed(/^DNS:([\w.-]+)$/), ...listed(/^IP Address:([\d.]+)$/)];
}
