import { lookupForm } from '../../src/language/english/lexicon';
import { tokenize } from '../../src/language/english/tokenizer';
import { englishTextFiles, readLines } from '../data';

export interface CorpusWord {
  form: string;
  count: number;
  /** Occurrences after a lower-case word, and those of them with a capital. */
  inside: number;
  capitalised: number;
}

/** Plain text as one run of indexes into its vocabulary. */
export interface Corpus {
  vocabulary: CorpusWord[];
  text: Int32Array;
}

const MAX_TOKENS = 40_000_000;

export function readPlainText(dataFolder: string): Corpus {
  const vocabulary: CorpusWord[] = [];
  const ids = new Map<string, number>();
  const text = new Int32Array(MAX_TOKENS);
  let length = 0;
  for (const article of englishTextFiles(dataFolder).flatMap(readLines)) {
    let isInside = false;
    for (const { word } of tokenize(article)) {
      const form = lookupForm(word);
      let id = ids.get(form);
      if (id === undefined) ids.set(form, (id = vocabulary.push({ form, count: 0, inside: 0, capitalised: 0 }) - 1));
      vocabulary[id].count++;
      if (isInside) vocabulary[id].inside++;
      if (isInside && word[0] >= 'A' && word[0] <= 'Z') vocabulary[id].capitalised++;
      isInside = word[0] >= 'a' && word[0] <= 'z';
      text[length++] = id;
    }
  }
  return { vocabulary, text: text.subarray(0, length) };
}
