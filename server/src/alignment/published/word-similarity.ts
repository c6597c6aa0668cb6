// Eq. 2 of Zanzotto and Moschitti. Each of its cases is an index over T's words, so that long texts stay linear.
import { distance } from 'fastest-levenshtein';
import type { WordClass } from '../../language/text';
import type { Lexicon } from '../../language/wordnet/lexicon';
import type { Anchor } from '../analysis';
import type { WordResources } from '../options';
import { LONGEST_WORD } from '../sentence';

export interface Word {
  token: number;
  form: string;
  lemma: string;
  wordClass: WordClass | null;
}

interface Partner extends Pick<Anchor, 'relation' | 'source' | 'similarity'> {
  token: number;
}

/** The words of T that are most like a word of H, if any is like it at all. The word itself wins a tie. */
type Partners = (word: Word) => Partner[];

/** A case with similarity 1, which holds where the two words share a key. */
interface Case extends Pick<Anchor, 'relation' | 'source'> {
  resource?: keyof WordResources;
  keysInT(word: Word, lexicon?: Lexicon): string[];
  keysInH(word: Word, lexicon?: Lexicon): string[];
  holds?(t: Word, h: Word): boolean;
}

const LEAST_SIMILARITY = 0.2;

/** How many equally good partners are kept for the choice of placeholders. */
const MOST_PARTNERS = 32;

const byForm = ({ form }: Word): string[] => [form];
const byLemma = ({ lemma, wordClass }: Word): string[] => [`${wordClass} ${lemma}`];
const synsetsOf = ({ lemma, wordClass }: Word, lexicon?: Lexicon): number[] =>
  (lexicon?.senses(lemma) ?? []).filter((sense) => sense.wordClass === wordClass).map(({ synset }) => synset);
/** Words one edit apart are equal once each has lost at most one letter. */
const shortenings = ({ form }: Word): string[] =>
  form.length > LONGEST_WORD
    ? []
    : [form, ...Array.from({ length: form.length }, (_, i) => form.slice(0, i) + form.slice(i + 1))];

const CASES: Case[] = [
  { relation: 'identical', source: 'form', keysInT: byForm, keysInH: byForm },
  { relation: 'inflection', source: 'form', resource: 'lemma', keysInT: byLemma, keysInH: byLemma },
  {
    relation: 'entailment',
    source: 'wordnet',
    resource: 'entailment',
    keysInT: (word, lexicon) =>
      synsetsOf(word, lexicon)
        .flatMap((synset) => lexicon?.follow(synset, 'entails') ?? [])
        .map(String),
    keysInH: (word, lexicon) => synsetsOf(word, lexicon).map(String),
  },
  {
    relation: 'derivation',
    source: 'wordnet',
    resource: 'derivation',
    keysInT: byLemma,
    keysInH: (word, lexicon) =>
      (lexicon?.linksOf(word.lemma) ?? [])
        .filter(({ kind, from }) => kind === 'derivation' && from === word.wordClass)
        .map(({ to, lemma }) => `${to} ${lemma}`),
  },
  {
    relation: 'spelling',
    source: 'form',
    resource: 'editDistance',
    keysInT: shortenings,
    keysInH: shortenings,
    holds: (t, h) => distance(t.form, h.form) === 1,
  },
];

export function partnersIn(tWords: Word[], switches: WordResources, lexicon?: Lexicon): Partners {
  const finders = CASES.filter(({ resource }) => !resource || switches[resource]).map((each) =>
    indexed(each, tWords, lexicon),
  );
  if (switches.jiangConrath && lexicon) finders.push(jiangConrath(tWords, lexicon));
  return (word) => {
    const partners = finders.flatMap((find) => find(word));
    const best = partners.reduce((most, { similarity }) => Math.max(most, similarity), 0);
    const ties = partners.filter(({ similarity }) => similarity === best);
    const same = ties.filter(({ relation }) => relation === 'identical' || relation === 'inflection');
    return (same.length > 0 ? same : ties).slice(0, MOST_PARTNERS);
  };
}

function indexed(each: Case, tWords: Word[], lexicon?: Lexicon): Partners {
  const index = new Map<string, Word[]>();
  for (const word of tWords) {
    for (const key of new Set(each.keysInT(word, lexicon))) {
      const words = index.get(key) ?? [];
      if (words.length < MOST_PARTNERS) words.push(word);
      index.set(key, words);
    }
  }
  const { relation, source } = each;
  return (word) =>
    [...new Set(each.keysInH(word, lexicon).flatMap((key) => index.get(key) ?? []))]
      .filter((other) => each.holds?.(other, word) ?? true)
      .map(({ token }) => ({ token, relation, source, similarity: 1 }));
}

/** d = 1 / (IC(a) + IC(b) − 2·IC(c)), at most 1, for the nearest senses a and b and their common ancestor c. */
function jiangConrath(tWords: Word[], lexicon: Lexicon): Partners {
  const nearest = new Map<number, { climb: number; tokens: number[] }>();
  for (const word of tWords) {
    for (const [ancestor, climb] of climbs(word, lexicon)) {
      const known = nearest.get(ancestor);
      if (!known || climb < known.climb) nearest.set(ancestor, { climb, tokens: [word.token] });
      else if (climb === known.climb && known.tokens.length < MOST_PARTNERS) known.tokens.push(word.token);
    }
  }
  return (word) =>
    [...climbs(word, lexicon)].flatMap(([ancestor, climb]) => {
      const { climb: descent = Infinity, tokens = [] } = nearest.get(ancestor) ?? {};
      const similarity = Math.min(1, 1 / (climb + descent));
      const relation = climb + descent === 0 ? 'synonym' : 'similar';
      return similarity > LEAST_SIMILARITY
        ? tokens.map((token): Partner => ({ token, relation, source: 'wordnet', similarity }))
        : [];
    });
}

/** The least information that is lost on the way from a sense of the word up to each of its ancestors. */
function climbs(word: Word, lexicon: Lexicon): Map<number, number> {
  const least = new Map<number, number>();
  for (const synset of synsetsOf(word, lexicon)) {
    for (const ancestor of lexicon.ancestors(synset).keys()) {
      const climb = lexicon.informationContent(synset) - lexicon.informationContent(ancestor);
      if (climb < (least.get(ancestor) ?? 1 / LEAST_SIMILARITY)) least.set(ancestor, climb);
    }
  }
  return least;
}
