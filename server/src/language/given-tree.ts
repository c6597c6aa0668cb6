import { InputError } from '../support/errors';
import type { EnglishParser } from './english/parse';
import { treebankSpelling } from './english/spelling';
import { toTokens } from './english/tokens';
import type { ParsedText, Span } from './text';
import { parseTree, preterminals, ROOT, type Tree } from './tree';

/**
 * A text with the user's own bracketed tree, in any language. The tree's words must be the text's, in order; case and
 * the text's punctuation do not count. With `english`, the words get English lemmas.
 */
export function withGivenTree(text: string, bracketed: string, english?: EnglishParser): ParsedText {
  const plain = withoutAnnotation(parseTree(bracketed));
  if (!plain) throw new InputError('the tree has no words');
  const isRooted = plain.word === undefined && (plain.label === ROOT || plain.label === 'TOP');
  const tree = { label: ROOT, children: isRooted ? plain.children : [plain] };
  let end = 0;
  const words = preterminals(tree).map((leaf) => {
    const span = locate(leaf.word ?? '', text, end);
    end = span.end;
    leaf.word = treebankSpelling(leaf.word ?? '');
    return { ...span, word: leaf.word, tag: leaf.label };
  });
  const missing = wordAfter(text, end);
  if (missing) throw new InputError(`the tree ends before the text's word "${missing}"`);
  return { text, tokens: toTokens(words, english?.vocabulary.morphology), tree };
}

/** Drops what our own trees lack: traces, function tags (NP-SBJ-1) and placeholders. */
function withoutAnnotation({ label, children, word }: Tree): Tree | null {
  if (word !== undefined) return label === '-NONE-' ? null : { label, children, word };
  const kept = children.flatMap((child) => withoutAnnotation(child) ?? []);
  return kept.length === 0 ? null : { label: label.replace(/(?<=.)[-=].*/, ''), children: kept };
}

const QUOTES = ['``', "''", ...'"“”„«»‘’`\''];
const TYPED_FORMS = new Map<string, string[]>([
  ['-LRB-', [...'([{']],
  ['-RRB-', [...')]}']],
  ['-LSB-', ['[']],
  ['-RSB-', [']']],
  ['-LCB-', ['{']],
  ['-RCB-', ['}']],
  ['--', [...'—–']],
  ['...', ['…']],
  ...QUOTES.map((quote): [string, string[]] => [quote, QUOTES]),
]);

const folded = (text: string): string => text.toLowerCase().replaceAll('’', "'");

/** Finds a word at or after `from`, passing over blanks and punctuation only. */
function locate(word: string, text: string, from: number): Span {
  const unescaped = word.replaceAll('-LRB-', '(').replaceAll('-RRB-', ')').replaceAll('\\/', '/');
  const forms = [word.normalize('NFD'), word.normalize('NFC'), word, unescaped, ...(TYPED_FORMS.get(word) ?? [])];
  for (let start = from; start < text.length; start++) {
    const form = forms.find((typed) => folded(text.slice(start, start + typed.length)) === folded(typed));
    if (form) return { start, end: start + form.length };
    if (/[\p{L}\p{N}]/u.test(text[start])) break;
  }
  const found = wordAfter(text, from);
  throw new InputError(`the tree has "${word}" where the text ${found ? `has "${found}"` : 'has no more words'}`);
}

function wordAfter(text: string, from: number): string | undefined {
  return /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,39}/u.exec(text.slice(from))?.[0];
}
