// What a word is, in any language. The count index and every look-up in it go through this file, so they agree.
// Stored indexes hold these forms: changing them needs a new version of that format.
import type { ParsedText, Token } from './text';

const LETTER = String.raw`[\p{L}\p{M}\p{N}\u00ad\u2060\u200c-\u200d]`;
const NOT = String.raw`[nN]['’][tT](?![\p{L}\p{N}])`;
const INITIALS = String.raw`(?:[\p{Lu}\p{Ll}]\.){2,9}(?![\p{L}\p{N}])`;
const NUMBER = String.raw`\d{1,99}(?:[.,]\d{1,99}){1,9}`;
// The bounds keep the matcher's stack small on a line with no blanks.
const WORD = String.raw`${NOT}|${INITIALS}|${NUMBER}|[\p{L}\p{N}](?:(?!${NOT})${LETTER}){0,20000}`;
const SIGN = String.raw`\p{RI}{2}|[^\s\p{Cf}\p{Cc}](?:[\p{M}\p{EMod}]|\u200d\p{ExtPict}){0,30}`;
const TOKEN = new RegExp(`(${WORD})|${SIGN}`, 'gu');

const NOT_ASCII = /[^ -~]/;
const UNSPACED = /[\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const DOTLESS_I = /^(tr|az)\b/i;

/** Intl.Segmenter takes quadratic time on long strings. */
const SEGMENTER_WINDOW = 200;
let segmenter: Intl.Segmenter | undefined;

type Visitor = (typed: string, start: number, isWord: boolean) => void;

/** Visits words and signs in order. Hyphens and apostrophes part words, but `n't`, `U.S.` and `1,5` stay whole. */
export function scanTokens(text: string, visit: Visitor): void {
  for (const match of text.matchAll(TOKEN)) {
    const typed = match[0];
    if (match[1] === undefined) visit(typed, match.index, false);
    else if (NOT_ASCII.test(typed) && UNSPACED.test(typed)) scanUnspaced(typed, match.index, visit);
    else visit(typed, match.index, true);
  }
}

function scanUnspaced(run: string, offset: number, visit: Visitor): void {
  // ICU picks its dictionary by script, whatever the locale.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  for (let at = 0; at < run.length;) {
    const pieces = Array.from(segmenter.segment(run.slice(at, at + SEGMENTER_WINDOW)), ({ segment }) => segment);
    // The window may have cut its last words, so the next one reads them again.
    if (at + SEGMENTER_WINDOW < run.length) pieces.length = Math.max(1, pieces.length - 3);
    for (const piece of pieces) {
      visit(piece, offset + at, true);
      at += piece.length;
    }
  }
}

/** One spelling for a word however it was typed: lower case, composed, with no invisible characters. */
export function normalizeWord(typed: string, language: string): string {
  const plain = NOT_ASCII.test(typed)
    ? typed
        .replace(/\p{Cf}/gu, '')
        .replaceAll('’', "'")
        .normalize('NFKC')
    : typed;
  return DOTLESS_I.test(language) ? plain.toLocaleLowerCase('tr') : plain.toLowerCase();
}

/** The normalised words of a text, in runs that punctuation separates. */
export function wordRuns(text: string, language: string): string[][] {
  const runs: string[][] = [[]];
  scanTokens(text, (typed, _, isWord) => {
    const run = runs[runs.length - 1];
    if (isWord) run.push(normalizeWord(typed, language));
    else if (run.length > 0) runs.push([]);
  });
  return runs;
}

/** Words and punctuation of a language for which there is no tagger. */
export function segmentText(text: string, language: string): ParsedText {
  const tokens: Token[] = [];
  scanTokens(text, (word, start) => {
    const lemma = normalizeWord(word, language);
    tokens.push({ start, end: start + word.length, word, lemma, tag: '', wordClass: null });
  });
  return { text, tokens, tree: null };
}

/** The language of a BCP 47 tag in its shortest code: `de` for `de-AT` and for `deu`. Null for a malformed tag. */
export function primaryLanguage(tag: string): string | null {
  try {
    const { language } = new Intl.Locale(tag.trim().replaceAll('_', '-'));
    // A name such as "German" is well formed as a tag, but is no language's.
    return language.length <= 3 ? language : null;
  } catch {
    return null;
  }
}
