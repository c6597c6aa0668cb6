// The layout of every binary file: "RTEA", CRC-32 of the rest, header length, a JSON header, then typed arrays on
// 8-byte boundaries. Arrays are read in place, so loading costs little more than reading the file.
import { crc32 } from 'node:zlib';
import { InputError } from './errors';

const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;
export type NumberArray = (typeof ARRAY_TYPES)[ArrayType]['prototype'];
export type Sections = Record<string, NumberArray>;

export interface FileFormat {
  /** What the file is, as a message names it: "count index". */
  kind: string;
  version: number;
}

export interface Container {
  /** JSON from the file, for the format's reader to check. */
  meta: unknown;
  /** A view into the file's bytes. Throws an InputError if there is no such section of that type. */
  section<T extends ArrayType>(name: string, type: T): (typeof ARRAY_TYPES)[T]['prototype'];
}

interface Header extends FileFormat {
  meta: unknown;
  sections: Record<string, { type: string; offset: number; length: number } | undefined>;
}

const MAGIC = 'RTEA';
const CHECKSUM_AT = 4;
const HEADER_LENGTH_AT = 8;
const HEADER_AT = 12;

const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;
const asBuffer = (array: NumberArray): Buffer => Buffer.from(array.buffer, array.byteOffset, array.byteLength);

export function encodeContainer(format: FileFormat, meta: unknown, sections: Sections): Uint8Array {
  const header: Header = { ...format, meta, sections: {} };
  const placed: [NumberArray, number][] = [];
  let size = 0;
  for (const [name, array] of Object.entries(sections)) {
    header.sections[name] = { type: array[Symbol.toStringTag], offset: size, length: array.length };
    placed.push([array, size]);
    size = aligned(size + array.byteLength);
  }
  const json = Buffer.from(JSON.stringify(header));
  const dataAt = aligned(HEADER_AT + json.length);
  const file = Buffer.alloc(dataAt + size);
  file.write(MAGIC);
  file.writeUInt32LE(json.length, HEADER_LENGTH_AT);
  file.set(json, HEADER_AT);
  for (const [array, offset] of placed) file.set(asBuffer(array), dataAt + offset);
  file.writeUInt32LE(crc32(file.subarray(HEADER_LENGTH_AT)), CHECKSUM_AT);
  return file;
}

/** Throws an InputError whose message reads on from a file name: "is damaged or cut short". */
export function decodeContainer(bytes: Uint8Array, format: FileFormat): Container {
  const file = asBuffer(bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes));
  if (file.toString('latin1', 0, MAGIC.length) !== MAGIC) throw new InputError(`is not a ${format.kind}`);
  if (file.length < HEADER_AT || file.readUInt32LE(CHECKSUM_AT) !== crc32(file.subarray(HEADER_LENGTH_AT))) {
    throw damagedFile();
  }
  const headerEnd = HEADER_AT + file.readUInt32LE(HEADER_LENGTH_AT);
  const header = parseHeader(file.toString('utf8', HEADER_AT, headerEnd));
  if (header.kind !== format.kind) throw new InputError(`is a ${header.kind}, not a ${format.kind}`);
  if (header.version !== format.version) {
    throw new InputError(`has format version ${header.version}, and this release reads version ${format.version}`);
  }
  const data = file.subarray(aligned(headerEnd));
  return {
    meta: header.meta,
    section(name, type) {
      const { type: found, offset = -1, length = -1 } = header.sections[name] ?? {};
      const View = ARRAY_TYPES[type];
      const isPlaced = Number.isInteger(offset) && Number.isInteger(length) && offset % 8 === 0;
      const fits = isPlaced && offset >= 0 && length >= 0 && offset + length * View.BYTES_PER_ELEMENT <= data.length;
      if (found !== type || !fits) throw damagedFile();
      return new View(data.buffer as ArrayBuffer, data.byteOffset + offset, length);
    },
  };
}

export function damagedFile(): InputError {
  return new InputError('is damaged or cut short');
}

function parseHeader(json: string): Header {
  try {
    const { kind, version, meta, sections } = JSON.parse(json) as Header;
    return { kind: String(kind), version: Number(version), meta, sections: { ...sections } };
  } catch {
    throw damagedFile();
  }
}
