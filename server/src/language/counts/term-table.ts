// The stored form of a count index: a hash table in one bit stream. A term's spelling is not kept, only a fingerprint
// that tells it from the others in its bucket. An entry is: fingerprint, frequency, length of the list, the list.
import { damagedFile, decodeContainer, encodeContainer } from '../../support/container';
import { contentHash } from '../../support/hash';
import { BitReader, BitWriter } from './bits';

const FORMAT = { kind: 'count index', version: 1 };
const FINGERPRINT_BITS = 30;
const TERMS_PER_BUCKET = 16;
/** Far more than chance puts in a bucket. It bounds a search in a senseless file. */
const LONGEST_BUCKET = 256;

export const MAX_DOCUMENTS = 10_000_000;

export interface IndexHeader {
  /** A BCP 47 tag. */
  language: string;
  documents: number;
}

export interface TermList {
  term: string;
  /** Ascending, and below `limit`. */
  values: Int32Array;
  limit: number;
}

export interface StoredTerm {
  frequency: number;
  /** Where its list starts in the stream. */
  position: number;
}

function address(term: string, buckets: number): { bucket: number; fingerprint: number } {
  const hash = contentHash(term);
  return { bucket: Math.floor(hash / 2 ** FINGERPRINT_BITS) % buckets, fingerprint: hash % 2 ** FINGERPRINT_BITS };
}

export function encodeTermTable(header: IndexHeader, size: number, lists: Iterable<TermList>): Uint8Array {
  const buckets = Array.from({ length: Math.ceil(size / TERMS_PER_BUCKET) }, () => new BitWriter());
  for (const { term, values, limit } of lists) {
    const list = new BitWriter();
    list.writeAscending(values, 0, limit);
    const { bucket, fingerprint } = address(term, buckets.length);
    buckets[bucket].write(fingerprint, FINGERPRINT_BITS);
    buckets[bucket].writeGamma(values.length);
    buckets[bucket].writeGamma(Math.floor(list.length / values.length) + 1);
    buckets[bucket].write(list.length % values.length, remainderBits(values.length));
    buckets[bucket].append(list);
  }
  const stream = new BitWriter();
  const starts = new Uint32Array(buckets.length + 1);
  buckets.forEach((bucket, i) => {
    stream.append(bucket);
    starts[i + 1] = stream.length;
  });
  return encodeContainer(FORMAT, header, { starts, stream: stream.bytes });
}

const remainderBits = (divisor: number): number => 32 - Math.clz32(divisor - 1);

export class TermTable {
  readonly header: IndexHeader;
  private readonly starts: Uint32Array;
  private readonly stream: Uint8Array;

  constructor(bytes: Uint8Array) {
    const container = decodeContainer(bytes, FORMAT);
    const { language, documents = 0 } = { ...(container.meta as Partial<IndexHeader>) };
    this.starts = container.section('starts', 'Uint32Array');
    this.stream = container.section('stream', 'Uint8Array');
    const isCounted = Number.isInteger(documents) && documents > 0 && documents <= MAX_DOCUMENTS;
    if (typeof language !== 'string' || !isCounted || this.starts.length < 2) throw damagedFile();
    this.header = { language, documents };
  }

  find(term: string): StoredTerm | null {
    const { bucket, fingerprint } = address(term, this.starts.length - 1);
    const reader = new BitReader(this.stream, this.starts[bucket]);
    for (let i = 0; i < LONGEST_BUCKET && reader.position < this.starts[bucket + 1]; i++) {
      const isFound = reader.read(FINGERPRINT_BITS) === fingerprint;
      const frequency = Math.min(reader.readGamma(), this.header.documents);
      const length = (reader.readGamma() - 1) * frequency + reader.read(remainderBits(frequency));
      if (isFound) return { frequency, position: reader.position };
      reader.position += length;
    }
    return null;
  }

  list({ frequency, position }: StoredTerm, limit: number): Int32Array {
    return new BitReader(this.stream, position).readAscending(Math.min(frequency, limit), limit);
  }
}
