import { least } from 'd3-array';
import { LRUCache } from 'lru-cache';
import { normalizeWord, wordRuns } from '../words';
import { documentSet, members, overlap, type DocumentSet } from './document-set';
import { TermTable, type StoredTerm } from './term-table';

/**
 * Document counts, in place of the papers' web hits. A term is a word or phrase as typed, in any letter case.
 * A phrase that is no multiword unit, such as "well-fed", counts as its rarest word.
 */
export interface CountIndex {
  /** A BCP 47 tag. */
  readonly language: string;
  readonly documents: number;
  /** How many documents hold the term. */
  frequency(term: string): number;
  /** How many documents hold both terms. */
  jointFrequency(a: string, b: string): number;
  /** ln((documents + 1) / (frequency + 1)), which is greatest for a term that the index lacks. */
  idf(term: string): number;
  /** Whether SENTA found these normalised words to be a multiword unit. */
  isUnit(words: readonly string[]): boolean;
}

/** In words. */
export const LONGEST_UNIT = 4;
/** In characters. A longer term is just unknown. */
export const LONGEST_TERM = 200;

interface Entry extends StoredTerm {
  /** A unit's list holds places in the list of this, its rarest word. */
  base?: Entry;
}

const UNKNOWN: Entry = { frequency: 0, position: -1 };
const CACHED_TERMS = 50_000;

const CACHED_BYTES = 48 * 2 ** 20;
/** Enough for all terms of one pair, however large the index. */
const CACHED_BITSETS = 512;
const SET_OVERHEAD = 256;

/** Throws an InputError that reads on from a file name. */
export function decodeCounts(bytes: Uint8Array): CountIndex {
  return new StoredCounts(new TermTable(bytes));
}

class StoredCounts implements CountIndex {
  readonly language: string;
  readonly documents: number;
  private readonly entries = new LRUCache<string, Entry>({ max: CACHED_TERMS });
  /** By the list's position. */
  private readonly sets: LRUCache<number, DocumentSet>;

  constructor(private readonly table: TermTable) {
    this.language = table.header.language;
    this.documents = table.header.documents;
    this.sets = new LRUCache({
      maxSize: Math.max(CACHED_BYTES, CACHED_BITSETS * Math.ceil(this.documents / 8)),
      sizeCalculation: ({ data }) => data.byteLength + SET_OVERHEAD,
    });
  }

  frequency(term: string): number {
    return this.entry(term).frequency;
  }

  jointFrequency(a: string, b: string): number {
    const x = this.entry(a);
    const y = this.entry(b);
    return x === UNKNOWN || y === UNKNOWN ? 0 : overlap(this.documentsOf(x), this.documentsOf(y));
  }

  idf(term: string): number {
    return Math.log((this.documents + 1) / (this.frequency(term) + 1));
  }

  isUnit(words: readonly string[]): boolean {
    return words.length > 1 && this.table.find(words.join(' ')) !== null;
  }

  private entry(term: string): Entry {
    if (term.length > LONGEST_TERM) return UNKNOWN;
    let entry = this.entries.get(term);
    if (entry === undefined) {
      entry = this.find(term.split(' ').flatMap((piece) => this.wordsOf(piece)));
      // A slice would keep the whole of its source text alive.
      this.entries.set(structuredClone(term), entry);
    }
    return entry;
  }

  /** A known word is not cut again: alone, a Chinese or Thai word may be segmented otherwise than in its sentence. */
  private wordsOf(piece: string): string[] {
    const word = normalizeWord(piece, this.language);
    return this.table.find(word) ? [word] : wordRuns(piece, this.language).flat();
  }

  private find(words: string[]): Entry {
    const entries = words.map((word) => this.table.find(word) ?? UNKNOWN);
    const rarest = least(entries, ({ frequency }) => frequency) ?? UNKNOWN;
    const unit = words.length > 1 && rarest !== UNKNOWN ? this.table.find(words.join(' ')) : null;
    return unit ? { ...unit, base: rarest } : rarest;
  }

  private documentsOf(entry: Entry): DocumentSet {
    let set = this.sets.get(entry.position);
    if (set === undefined) {
      const base = entry.base && members(this.documentsOf(entry.base));
      const list = this.table.list(entry, base?.length ?? this.documents);
      set = documentSet(base ? list.map((place) => base[place]) : list, this.documents);
      this.sets.set(entry.position, set);
    }
    return set;
  }
}
