// The stored form of a count index: a hash table in one bit stream. A term's spelling is not kept, only a fingerprint
// that tells it from the others in its bucket. An entry is: fingerprint, frequency, length of the list, the list.
import { damagedFile, decodeContainer, encodeContainer } from '../../support/container';
import { contentHash } from '../../support/hash';
import { BitReader, BitWriter } from './bits';
import { Groups } from './groups';

const FORMAT = { kind: 'count index', version: 1 };
const FINGERPRINT_BITS = 30;
const TERMS_PER_BUCKET = 16;
/** Far more than chance puts in a bucket. It bounds a search in a senseless file. */
const LONGEST_BUCKET = 256;

export const MAX_DOCUMENTS = 10_000_000;

interface IndexHeader {
  /** A BCP 47 tag. */
  language: string;
  documents: number;
}

export interface StoredTerm {
  frequency: number;
  /** Where its list starts in the stream. */
  position: number;
}

const bucketOf = (hash: number, buckets: number): number => Math.floor(hash / 2 ** FINGERPRINT_BITS) % buckets;
const fingerprintOf = (hash: number): number => hash % 2 ** FINGERPRINT_BITS;
const remainderBits = (divisor: number): number => 32 - Math.clz32(divisor - 1);

export class TermTableWriter {
  private readonly hashes: number[] = [];
  /** In the order of adding, since buckets are known only once the terms are counted. */
  private readonly entries = new BitWriter();
  private readonly entryStarts = [0];

  constructor(private readonly header: IndexHeader) {}

  get size(): number {
    return this.hashes.length;
  }

  /** `values` are ascending and below `limit`, and there is at least one. */
  add(term: string, values: Int32Array, limit: number): void {
    const { entries } = this;
    const hash = contentHash(term);
    const list = new BitWriter();
    list.writeAscending(values, 0, limit);
    entries.write(fingerprintOf(hash), FINGERPRINT_BITS);
    entries.writeGamma(values.length);
    entries.writeGamma(Math.floor(list.length / values.length) + 1);
    entries.write(list.length % values.length, remainderBits(values.length));
    entries.append(list.bytes, 0, list.length);
    this.hashes.push(hash);
    this.entryStarts.push(entries.length);
  }

  encode(): Uint8Array {
    const size = Math.floor(this.size / TERMS_PER_BUCKET) + 1;
    const buckets = new Groups(size, (file) => this.hashes.forEach((hash, entry) => file(bucketOf(hash, size), entry)));
    const { bytes } = this.entries;
    const stream = new BitWriter();
    const starts = new Uint32Array(size + 1);
    for (let bucket = 0; bucket < size; bucket++) {
      for (const entry of buckets.get(bucket))
        stream.append(bytes, this.entryStarts[entry], this.entryStarts[entry + 1]);
      starts[bucket + 1] = stream.length;
    }
    return encodeContainer(FORMAT, this.header, { starts, stream: stream.bytes });
  }
}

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
    const hash = contentHash(term);
    const bucket = bucketOf(hash, this.starts.length - 1);
    const reader = new BitReader(this.stream, this.starts[bucket]);
    for (let i = 0; i < LONGEST_BUCKET && reader.position < this.starts[bucket + 1]; i++) {
      const isFound = reader.read(FINGERPRINT_BITS) === fingerprintOf(hash);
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
