import { bisectLeft } from 'd3-array';
import { damagedFile, type Container, type Sections } from '../../support/container';
import { hashString } from '../../support/hash';
import type { WordClass } from '../text';

/** What the model knows of a lower-case word. Each is 0 where it knows nothing. */
export interface WordFacts extends Record<WordClass, number> {
  /** Words of one cluster have like neighbours in plain text. */
  cluster: number;
  /** How often it has a capital inside a sentence, 1 to 3. */
  capitals: number;
  /** Stands for the set of tags that it has in the treebank. */
  tagSet: number;
}

/** Each fact's first bit and width. A word class holds how common the word is as a WordNet lemma of that class. */
const FIELDS: Record<keyof WordFacts, [number, number]> = {
  cluster: [0, 8],
  capitals: [8, 2],
  tagSet: [10, 10],
  noun: [20, 3],
  verb: [23, 3],
  adjective: [26, 3],
  adverb: [29, 3],
};

export const largestFact = (name: keyof WordFacts): number => 2 ** FIELDS[name][1] - 1;

const field = (bits: number, [first, width]: [number, number]): number => (bits >>> first) & ((1 << width) - 1);

/** Facts by word. Words are stored as sorted hashes, which takes a third of the room of their letters. */
export class Lexicon {
  private constructor(
    private readonly hashes: Int32Array,
    private readonly bits: Int32Array,
  ) {}

  static of(words: ReadonlyMap<string, Partial<WordFacts>>): Lexicon {
    const pack = (facts: Partial<WordFacts>): number =>
      Object.entries(facts).reduce((bits, [name, value]) => bits | (value << FIELDS[name as keyof WordFacts][0]), 0);
    const rows = [...words].map(([word, facts]) => [hashString(word), pack(facts)]).sort((a, b) => a[0] - b[0]);
    return new Lexicon(
      Int32Array.from(rows, (row) => row[0]),
      Int32Array.from(rows, (row) => row[1]),
    );
  }

  static read(container: Container): Lexicon {
    const hashes = container.section('lexicon.hashes', 'Int32Array');
    const bits = container.section('lexicon.bits', 'Int32Array');
    if (hashes.length !== bits.length) throw damagedFile();
    return new Lexicon(hashes, bits);
  }

  sections(): Sections {
    return { 'lexicon.hashes': this.hashes, 'lexicon.bits': this.bits };
  }

  facts(word: string): WordFacts {
    const bits = this.bitsOf(word);
    return {
      cluster: field(bits, FIELDS.cluster),
      capitals: field(bits, FIELDS.capitals),
      tagSet: field(bits, FIELDS.tagSet),
      noun: field(bits, FIELDS.noun),
      verb: field(bits, FIELDS.verb),
      adjective: field(bits, FIELDS.adjective),
      adverb: field(bits, FIELDS.adverb),
    };
  }

  commonness(lemma: string, wordClass: WordClass): number {
    return field(this.bitsOf(lemma), FIELDS[wordClass]);
  }

  private bitsOf(word: string): number {
    const { hashes } = this;
    const hash = hashString(word);
    const at = bisectLeft(hashes, hash);
    return hashes[at] === hash ? this.bits[at] : 0;
  }
}

/** The form under which a word is looked up: lower case, with one digit for all. */
export const lookupForm = (word: string): string => word.toLowerCase().replace(/\d/g, '0');
