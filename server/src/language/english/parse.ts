import { InputError } from '../../support/errors';
import type { ParsedText } from '../text';
import type { Lexicon } from './lexicon';

export interface EnglishParser {
  lexicon: Lexicon;
}

export function decodeEnglish(bytes: Uint8Array): EnglishParser {
  throw new InputError(`is not a parser model (${bytes.length} bytes)`);
}

export function parseEnglish(parser: EnglishParser, text: string): ParsedText {
  return { text, tokens: [], tree: null };
}
