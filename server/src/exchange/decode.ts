import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import { decode, encodingExists } from 'iconv-lite';
import { InputError } from '../support/errors';

/** Detection takes a second a megabyte, so it sees this much, from around the first byte that tells. */
const SAMPLE_BYTES = 16_384;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The encoding of a file, or of its first part, as iconv-lite names it. */
export function encodingOf(bytes: Uint8Array): string {
  if (isUtf8(bytes) && !bytes.subarray(0, 4).includes(0)) return 'UTF-8';
  const telling = bytes.findIndex((byte) => byte === 0 || byte > 0x7f);
  const start = Math.max(0, telling - (telling % 4) - SAMPLE_BYTES / 4);
  // As on the web, Latin-1 means its superset.
  return (detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? 'UTF-8').replace('ISO-8859-1', 'windows-1252');
}

/** A file's text, without its byte-order mark. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  if (!encodingExists(encoding)) throw new InputError(`the encoding ${JSON.stringify(encoding)} is not known`);
  return decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}
