import { chunksOf } from '../language/chunks';
import { governors, structureOf, type Structure } from '../language/constituents';
import { stopWords } from '../language/stop-words';
import type { Token, TokenRange } from '../language/text';
import { normalizeWord } from '../language/words';
import type { Side } from './analysis';
import {
  COMPOUND_PREPOSITIONS,
  FILLERS,
  INDEFINITES,
  logicOf,
  MODALS,
  PARTITIVES,
  PERSONAL_PRONOUNS,
  TITLES,
  UNIVERSALS,
  VAGUE_AMOUNTS,
  type Logic,
} from './function-words';
import { ENGLISH, type Resources } from './resources';

/** What a token does in the comparison of two sentences. */
export type Role =
  | 'content'
  | 'negation'
  | 'and'
  | 'or'
  | 'pronoun'
  | 'universal'
  | 'amount'
  | 'modal'
  | 'preposition'
  | 'filler'
  | 'punctuation';

/** A side, with what the alignment asks about each of its tokens. */
export interface Sentence extends Side {
  structure: Structure | null;
  logic: Logic;
  /** Normalised word forms. */
  forms: string[];
  roles: Role[];
  /** The token that each depends on; −1 for the root, and for every token where there is no tree. */
  governors: number[];
  /** The head of each token's chunk, which names the chunk. A token outside chunks is its own. */
  chunks: number[];
  /** The idf of each content word, or 1 without counts; 0 for other tokens. */
  weights: number[];
}

/** A longer token is just an unknown word. */
export const LONGEST_WORD = 200;

const PENN_CONTENT_TAGS = /^(CD|FW|ADD)$/;

export function toSentence(side: Side, { language, counts }: Resources): Sentence {
  const { tokens, tree } = side;
  const structure = tree && structureOf(tree);
  const logic = logicOf(language);
  const forms = tokens.map(({ word }) =>
    word === '%' && language === ENGLISH ? 'percent' : normalizeWord(withoutStop(word), language),
  );
  const roles = tokens.map((token, i) => roleOf(token, forms, i, logic, language));
  const chunks = tokens.map((_, i) => i);
  for (const { from, to, head } of structure ? chunksOf(structure) : []) chunks.fill(head, from, to);
  return {
    ...side,
    structure,
    logic,
    forms,
    roles,
    chunks,
    governors: structure ? governors(structure) : tokens.map(() => -1),
    weights: forms.map((form, i) => (roles[i] === 'content' ? (counts?.idf(form) ?? 1) : 0)),
  };
}

/** "Blvd." is "Blvd", while "U.S." keeps its stops. */
const withoutStop = (word: string): string =>
  word.length > 3 && word.indexOf('.') === word.length - 1 ? word.slice(0, -1) : word;

function roleOf(token: Token, forms: string[], i: number, logic: Logic, language: string): Role {
  const form = forms[i];
  const isEnglish = language === ENGLISH;
  if (!/[\p{L}\p{N}\p{ExtPict}&%\p{Sc}]/u.test(form) || /^-[lr]rb-$/.test(form)) return 'punctuation';
  if (isEnglish && indefiniteAt(forms, i)) return 'content';
  if (logic.not.has(form)) return 'negation';
  if (logic.and.has(form)) return 'and';
  if (logic.or.has(form)) return 'or';
  if (isEnglish && token.tag !== '') return englishRole(token, forms[i - 1], form, forms[i + 1]);
  return stopWords(language).has(form) ? 'filler' : 'content';
}

function englishRole({ tag, lemma, wordClass }: Token, previous: string | undefined, form: string, next = '.'): Role {
  if (tag.startsWith('NNP')) return TITLES.has(form) ? 'filler' : 'content';
  if (PERSONAL_PRONOUNS.has(form) && tag === 'PRP') return 'pronoun';
  if (COMPOUND_PREPOSITIONS.has(`${form}_${next}`)) return 'preposition';
  if (form === 'few' && previous === 'a') return 'amount';
  if (UNIVERSALS.has(form)) return 'universal';
  if (VAGUE_AMOUNTS.has(form) || (next === 'of' && PARTITIVES.has(lemma))) return 'amount';
  if (MODALS.has(lemma) && wordClass === null) return 'modal';
  if (FILLERS.has(form)) return 'filler';
  if (wordClass !== null || PENN_CONTENT_TAGS.test(tag) || tag === '$') return 'content';
  return ['IN', 'TO', 'RP'].includes(tag) ? 'preposition' : 'filler';
}

export const single = (token: number): TokenRange => ({ from: token, to: token + 1 });

export function indexesOf({ from, to }: TokenRange): number[] {
  const indexes: number[] = [];
  for (let i = from; i < to; i++) indexes.push(i);
  return indexes;
}

export const tokensWith = ({ roles }: Sentence, role: Role): number[] =>
  indexesOf({ from: 0, to: roles.length }).filter((i) => roles[i] === role);

/** The last word of a range that depends on nothing inside it. */
export function headOf({ governors, roles }: Sentence, { from, to }: TokenRange): number {
  for (let i = to - 1; i > from; i--) {
    if (roles[i] === 'content' && (governors[i] < from || governors[i] >= to)) return i;
  }
  return from;
}

/** The noun that a pronoun such as "someone" or "no one" stands for. */
export const indefiniteAt = (forms: string[], token: number): string | undefined =>
  INDEFINITES.get(forms[token]) ?? INDEFINITES.get(forms[token - 1] + forms[token]);

/** Inside a sentence a capital is surer than the tag. */
export function isName({ tokens, roles }: Sentence, token: number): boolean {
  if (roles[token] !== 'content' || tokens[token].wordClass === null) return false;
  const { word, tag } = tokens[token];
  const isInside = token > 0 && roles[token - 1] !== 'punctuation';
  return /^\p{Lu}/u.test(word) ? isInside || tag.startsWith('NNP') : false;
}

/** The words as typed. */
export const phraseOf = ({ text, tokens }: Side, { from, to }: TokenRange): string =>
  text.slice(tokens[from].start, tokens[to - 1].end);
