import { crc32 } from 'node:zlib';
import type { Random } from '../../server/src/support/random';

export const below = (limit: number, random: Random) => Math.floor(random() * limit);
export const pick = <T>(items: readonly T[], random: Random) => items[below(items.length, random)];

const PIECES = [
  ...'()[]{}<>"\':=#@,;.-&\\ \t\n\r0é\0\uFEFF\u200F\u2028\uD83D',
  '🐈',
  'שלום',
  '__proto__',
  'not ',
  'all ',
];

/** Cuts, repeats, moves and inserts stretches of a text. */
export function mutateText(text: string, random: Random) {
  for (let edits = 1 + below(6, random); edits > 0; edits--) {
    const at = below(text.length + 1, random);
    const from = below(text.length, random);
    const piece = pick([pick(PIECES, random), text.slice(from, from + below(40, random)), ''], random);
    const times = random() < 0.02 ? below(3000, random) : 1;
    text = text.slice(0, at) + piece.repeat(times) + text.slice(at + pick([0, 0, 1, below(30, random)], random));
  }
  return text;
}

const ODD_NUMBERS = ['0', '-1', '0.5', '1e9', '4294967296', '1e308', 'null', '"x"', '[]', '{}'];

/** Damages a binary file's header or arrays, and mends its checksum, so that the damage reaches the loader. */
export function mutateContainer(original: Buffer, random: Random) {
  const file = Buffer.from(original);
  const headerEnd = 12 + file.readUInt32LE(8);
  const header = file.toString('latin1', 12, headerEnd);
  if (random() < 0.3) {
    const number = pick([...header.matchAll(/-?\d[\d.]*/g)], random);
    const other = pick([...ODD_NUMBERS, String(below(2 * Number(number[0]), random))], random);
    file.write(other.padEnd(number[0].length).slice(0, number[0].length), 12 + number.index, 'latin1');
  } else {
    const { offset, length, type } = pick(Object.values(JSON.parse(header).sections), random) as Record<string, never>;
    const start = Math.ceil(headerEnd / 8) * 8 + offset;
    const size = length * globalThis[type as 'Uint8Array'].BYTES_PER_ELEMENT;
    // A few wrong bytes among millions would seldom be read, so up to all of a section is hit.
    const step = pick([1, 3, 16, 257, size], random);
    const value = pick([0, 1, 0x7f, 0xff, -1], random);
    for (let at = below(step, random); at < size; at += step) file[start + at] = value < 0 ? below(256, random) : value;
  }
  file.writeUInt32LE(crc32(file.subarray(8)), 4);
  return file;
}
