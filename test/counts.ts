import { buildCounts } from '../server/src/language/counts/build-counts';
import { decodeCounts } from '../server/src/language/counts/count-index';
import { TokenStream } from '../server/src/language/counts/token-stream';

export const encodedCounts = (documents: string[], language = 'en') =>
  buildCounts(TokenStream.of(documents, language)).bytes;

/** A count index of a few documents. */
export const countsOf = (documents: string[], language = 'en') => decodeCounts(encodedCounts(documents, language));
