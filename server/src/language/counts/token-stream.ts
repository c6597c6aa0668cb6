import { formatCount } from '../../protocol/wording';
import { InputError } from '../../support/errors';
import { normalizeWord, scanTokens } from '../words';
import { LONGEST_TERM } from './count-index';
import { MAX_DOCUMENTS } from './term-table';

/** Stands for punctuation and ends every document. No multiword unit crosses it. */
export const BREAK = 0;

const MAX_WORDS = 100_000_000;
const MAX_DISTINCT_WORDS = 5_000_000;

/** A corpus as word numbers, four bytes a word. The text itself is not kept. */
export class TokenStream {
  /** By word number. */
  readonly vocabulary = [''];
  /** Where each document starts in `tokens`, and then where the last one ends. */
  readonly documentStarts = [0];
  words = 0;
  private readonly numbers = new Map<string, number>();
  private buffer = new Int32Array(1024);
  private length = 0;

  constructor(readonly language: string) {}

  static of(documents: Iterable<string>, language: string): TokenStream {
    const stream = new TokenStream(language);
    for (const document of documents) {
      stream.add(document);
      stream.endDocument();
    }
    return stream;
  }

  get tokens(): Int32Array {
    return this.buffer.subarray(0, this.length);
  }

  get documents(): number {
    return this.documentStarts.length - 1;
  }

  /** Continues the current document. No word spans two calls. */
  add(text: string): void {
    scanTokens(text, (typed, _, isWord) => {
      if (!isWord || typed.length > LONGEST_TERM) return this.addBreak();
      checkLimit(++this.words, MAX_WORDS, 'words');
      this.push(this.numberOf(normalizeWord(typed, this.language)));
    });
  }

  /** A document with no word does not count. */
  endDocument(): void {
    if (this.length === this.documentStarts[this.documents]) return;
    this.addBreak();
    this.documentStarts.push(this.length);
    checkLimit(this.documents, MAX_DOCUMENTS, 'documents');
  }

  private numberOf(word: string): number {
    const known = this.numbers.get(word);
    if (known !== undefined) return known;
    checkLimit(this.vocabulary.length, MAX_DISTINCT_WORDS, 'distinct words');
    // A slice would keep the whole of its source text alive.
    const copy = structuredClone(word);
    this.numbers.set(copy, this.vocabulary.length);
    return this.vocabulary.push(copy) - 1;
  }

  private addBreak(): void {
    if (this.length > 0 && this.buffer[this.length - 1] !== BREAK) this.push(BREAK);
  }

  private push(token: number): void {
    if (this.length === this.buffer.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.buffer);
      this.buffer = grown;
    }
    this.buffer[this.length++] = token;
  }
}

function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new InputError(`an index holds at most ${formatCount(limit)} ${what}`);
}
