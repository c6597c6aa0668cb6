import { bisectLeft, least, range } from 'd3-array';
import { InputError } from '../../support/errors';
import { Groups } from './groups';
import { findUnits, type Ngrams } from './senta';
import { TermTableWriter } from './term-table';
import type { TokenStream } from './token-stream';

/** Terms rarer than this are left out, to make an index smaller. */
interface Floors {
  /** In documents. */
  word: number;
  /** In occurrences. */
  unit: number;
}

export interface IndexSummary {
  documents: number;
  /** Running words in the text. */
  words: number;
  /** Distinct words in the index. */
  terms: number;
  units: number;
}

const ALL_TERMS: Floors = { word: 1, unit: 2 };

export function buildCounts(
  corpus: TokenStream,

  onProgress: (share: number) => void = () => {},
  floors = ALL_TERMS,
): { bytes: Uint8Array; summary: IndexSummary } {
  const { language, documents, documentStarts, words, tokens, vocabulary } = corpus;
  if (documents === 0) throw new InputError('the text has no words to index');
  const table = new TermTableWriter({ language, documents });
  const lists = listDocuments(documentStarts, tokens, vocabulary.length);
  const isKept = (word: number): boolean => lists.get(word).length >= floors.word;
  for (const word of range(vocabulary.length).filter(isKept)) table.add(vocabulary[word], lists.get(word), documents);
  const terms = table.size;

  for (const ngrams of findUnits(tokens, vocabulary.length, floors.unit, onProgress)) {
    const unitLists = listDocuments(documentStarts, ngrams.at, ngrams.isUnit.length, ngrams.isUnit);
    for (const [unit, parts] of unitWords(ngrams, tokens)) {
      if (!parts.every(isKept)) continue;
      const base = lists.get(least(parts, (word) => lists.get(word).length) ?? parts[0]);
      const places = unitLists.get(unit).map((document) => bisectLeft(base, document));
      table.add(parts.map((word) => vocabulary[word]).join(' '), places, base.length);
    }
  }
  return { bytes: table.encode(), summary: { documents, words, terms, units: table.size - terms } };
}

function* unitWords({ isUnit, example, length }: Ngrams, tokens: Int32Array): Generator<[number, number[]]> {
  for (let unit = 0; unit < isUnit.length; unit++) {
    if (isUnit[unit]) yield [unit, [...tokens.subarray(example[unit], example[unit] + length)]];
  }
}

/** The documents of each term from 1, given the term at each position. */
function listDocuments(starts: number[], termAt: Int32Array, terms: number, isWanted?: boolean[]): Groups {
  return new Groups(terms, (file) => {
    const lastSeen = new Int32Array(terms).fill(-1);
    for (let at = 0, document = 0; at < termAt.length; at++) {
      if (at === starts[document + 1]) document++;
      const term = termAt[at];
      if (term <= 0 || lastSeen[term] === document || isWanted?.[term] === false) continue;
      lastSeen[term] = document;
      file(term, document);
    }
  });
}
