import type { Word } from './tokenizer';

/** A longer sentence is parsed in pieces. A word adds at most four levels, so trees stay within MAX_TREE_DEPTH. */
const MAX_SENTENCE_WORDS = 120;

const OPENERS = new Set('The A An He She It They We I You This That These There But However In'.split(' '));

export function splitSentences(words: readonly Word[]): Word[][] {
  const sentences: Word[][] = [];
  let from = 0;
  for (let next = 1; next <= words.length; next++) {
    if (next < words.length && !startsSentence(words, next)) continue;
    sentences.push(words.slice(from, next));
    from = next;
  }
  return sentences;
}

/** A bracket, or a quotation mark that leans on what comes before it. */
function isCloser(words: readonly Word[], index: number): boolean {
  const { word, start, end } = words[index];
  const leansForward = words[index + 1]?.start === end && words[index - 1]?.end !== start;
  return word === '-RRB-' || (word === '"' && !leansForward);
}

function startsSentence(words: readonly Word[], next: number): boolean {
  if (isCloser(words, next) || /^[.,;:?!]/.test(words[next].word)) return false;
  let last = next - 1;
  while (last > Math.max(0, next - 4) && isCloser(words, last)) last--;
  const { word } = words[last];
  if (last === 0) return false;
  if (word === '.' && last === next - 1) return true;
  if (/^(\.|[?!]+)$/.test(word)) return !/^\p{Ll}/u.test(words[next].word);
  return word.length > 2 && word.endsWith('.') && OPENERS.has(words[next].word);
}

/** Cuts an overlong sentence, after punctuation where there is some. */
export function inPieces(sentence: readonly string[]): string[][] {
  const pieces: string[][] = [];
  for (let from = 0; from < sentence.length;) {
    const piece = sentence.slice(from, from + MAX_SENTENCE_WORDS);
    const pause = from + piece.length < sentence.length ? piece.findLastIndex((word) => /^[.,;:]$/.test(word)) : -1;
    if (pause > MAX_SENTENCE_WORDS / 2) piece.length = pause + 1;
    pieces.push(piece);
    from += piece.length;
  }
  return pieces;
}
