import type { TokenRange } from '../../language/text';
import { CATEGORY } from '../../language/wordnet/layout';
import type { Lexicon } from '../../language/wordnet/lexicon';
import { equivalent, isLoose, looseWords, type AlignedSentence, type Alignment } from '../alignment';
import { wordSet } from '../function-words';
import type { Resources } from '../resources';
import { indexesOf, isName, phraseOf, single } from '../sentence';

const COMPANY_FORMS = wordSet('inc corp corporation co ltd plc llc');
const LONGEST_NAME = 8;

/** "Curie" is "Marie Curie" and "Acme" is "Acme Inc.", but "Africa" is not "South Africa". */
export function matchNames(alignment: Alignment, { lexicon }: Resources): void {
  const { t, h } = alignment;
  for (const link of alignment.links) {
    const [a, b] = [nameEndingAt(t, link.t.to - 1), nameEndingAt(h, link.h.to - 1)];
    if (!a || !b || !alignment.canJoin(a, b)) continue;
    const [extraT, extraH] = [looseForms(t, a), looseForms(h, b)];
    if (extraT.length + extraH.length === 0 || !(abbreviates(extraT, extraH) || abbreviates(extraH, extraT))) continue;
    if (lexicon && (isPlace(lexicon, phraseOf(t, a)) || isPlace(lexicon, phraseOf(h, b)))) continue;
    alignment.join(a, b, equivalent('name', 'form'));
  }
}

function nameEndingAt(side: AlignedSentence, last: number): TokenRange | null {
  const to = last + (COMPANY_FORMS.has(side.forms[last + 1]?.replace('.', '')) ? 2 : 1);
  if (!isName(side, last) || isName(side, to)) return null;
  let from = last;
  while (isName(side, from - 1) && last - from < LONGEST_NAME) from--;
  return { from, to };
}

const looseForms = (side: AlignedSentence, name: TokenRange): string[] =>
  indexesOf(name)
    .filter((i) => isLoose(side, i))
    .map((i) => side.forms[i].replace('.', ''));

const abbreviates = (short: string[], full: string[]): boolean =>
  short.every((part) => part.length === 1 && full.some((word) => word.startsWith(part)));

function isPlace(lexicon: Lexicon, name: string): boolean {
  const sense = lexicon.senses(name.toLowerCase()).find((candidate) => candidate.isName);
  return sense !== undefined && [CATEGORY.location, CATEGORY.naturalObject].includes(lexicon.category(sense.synset));
}

/** "WHO" is "World Health Organization", in any language with capitals. */
export function matchAcronyms(alignment: Alignment): void {
  for (const side of [alignment.t, alignment.h]) {
    // The tagger may have read "WHO" or "US" as a pronoun.
    const acronyms = [...side.tokens.keys()].filter(
      (i) => !side.links[i] && /^(\p{Lu}\.?){2,8}$/u.test(side.tokens[i].word),
    );
    const spelledOut = acronyms.length > 0 ? initialsOf(alignment.opposite(side)) : undefined;
    for (const acronym of acronyms) {
      const full = spelledOut?.get(side.tokens[acronym].word.replaceAll('.', ''))?.shift();
      if (!full || side.links[acronym]) continue;
      const [t, h] = side === alignment.t ? [single(acronym), full] : [full, single(acronym)];
      if (alignment.canJoin(t, h)) alignment.join(t, h, equivalent('acronym', 'form'));
    }
  }
}

/** Each run of capitalised loose words, under its initials with and without those of its small words. */
function initialsOf(side: AlignedSentence): Map<string, TokenRange[]> {
  const runs = new Map<string, TokenRange[]>();
  const isCapitalised = (i: number): boolean => isLoose(side, i) && /^\p{Lu}/u.test(side.tokens[i].word);
  for (const from of looseWords(side).filter(isCapitalised)) {
    let [capitals, all] = ['', ''];
    for (let i = from; i < Math.min(from + LONGEST_NAME, side.tokens.length); i++) {
      const initial = side.tokens[i].word[0].toUpperCase();
      if (side.roles[i] !== 'punctuation') all += initial;
      if (isCapitalised(i)) capitals += initial;
      else if (side.roles[i] === 'content') break;
      else continue;
      for (const key of new Set([capitals, all]))
        (runs.get(key) ?? runs.set(key, []).get(key))?.push({ from, to: i + 1 });
    }
  }
  return runs;
}
