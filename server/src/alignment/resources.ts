import type { CountIndex } from '../language/counts/count-index';
import type { EnglishParser } from '../language/english/parse';
import type { Lexicon } from '../language/wordnet/lexicon';

/** What an analysis knows of a language. A resource is absent where it is not for that language, or did not load. */
export interface Resources {
  /** The shortest code of the language: `en` for `en-GB`. */
  language: string;
  parser?: EnglishParser;
  lexicon?: Lexicon;
  counts?: CountIndex;
}

export const ENGLISH = 'en';
