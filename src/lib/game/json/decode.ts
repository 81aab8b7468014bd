import { UnreadableFile } from './unreadable';

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin text shows as a zero in every other byte.
  const head = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > head.length / 4) return 'utf-16le';
  if (zerosAt(0) > head.length / 4) return 'utf-16be';
  return undefined;
}

// Node 20 decodes Windows-1252 as Latin-1, which has control codes from 0x80 to 0x9F.
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    // Streaming drops a last character cut in half: that file is truncated, not Windows-1252.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    const onlyAscii = !/[^\0-\x7F]/.test(text);
    if (!onlyAscii || (bytes.at(-1) ?? 0) < 0x80 || bytes[0] === 0xef) return text;
  } catch {
    // Not UTF-8.
  }
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9F]/g, (code) => WINDOWS_1252_HIGH.charAt(code.charCodeAt(0) - 0x80));
}

/** A file's text, whichever way it was saved: no BOM, and `\n` for every line end. */
export function decodeText(bytes: Uint8Array, limitMb: number): string {
  if (bytes.length > limitMb * 2 ** 20) throw new UnreadableFile({ kind: 'too_large', limitMb });
  const text = decodeBytes(bytes).replace(/^\uFEFF+/, '');
  if (text.includes('\0')) throw new UnreadableFile({ kind: 'binary' });
  return text.replace(/\r\n?/g, '\n');
}
