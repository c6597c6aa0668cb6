import type { TokenRange } from '../../language/text';
import { isLoose, type AlignedSentence } from '../alignment';
import { meaningOf, type Dictionary, type Meaning } from '../meaning';
import { indefiniteAt, isName, single, tokensWith, type Sentence } from '../sentence';

export interface Term extends TokenRange {
  meaning: Meaning;
}

const LONGEST_EXPRESSION = 5;
const LONGEST_WORD = 200;

export function wordMeaning(dictionary: Dictionary, side: Sentence, token: number): Meaning {
  const noun = indefiniteAt(side.forms, token);
  if (noun) return meaningOf(dictionary, { form: noun, wordClass: 'noun', isName: false });
  const form = side.forms[token].length > LONGEST_WORD ? '' : side.forms[token];
  return meaningOf(dictionary, { form, wordClass: side.tokens[token].wordClass, isName: isName(side, token) });
}

/** The loose words that WordNet knows, and its multiword expressions that hold a loose word. They may overlap. */
export function termsOf(dictionary: Dictionary, side: AlignedSentence): Term[] {
  const terms: Term[] = [];
  for (const from of tokensWith(side, 'content')) {
    let holdsLoose = isLoose(side, from);
    if (holdsLoose) terms.push({ ...single(from), meaning: wordMeaning(dictionary, side, from) });
    let middle = '';
    for (let last = from + 1; last < Math.min(from + LONGEST_EXPRESSION, side.forms.length); last++) {
      if (side.tokens[last].start > side.tokens[last - 1].end) middle += ' ';
      holdsLoose ||= isLoose(side, last);
      const isWorthLooking = holdsLoose && side.roles[last] !== 'punctuation';
      const form =
        isWorthLooking && spellings(side, from, middle, last).find((spelling) => dictionary.lexicon.has(spelling));
      if (form)
        terms.push({
          from,
          to: last + 1,
          meaning: meaningOf(dictionary, { form, wordClass: null, isName: isName(side, last) }),
        });
      middle += side.forms[last];
    }
  }
  return terms.filter(({ meaning }) => meaning.senses.length > 0);
}

/** A noun phrase inflects its last word and a verb phrase its first; WordNet has hyphens where people may not. */
function spellings({ forms, tokens }: Sentence, first: number, middle: string, last: number): string[] {
  const found = [forms[first] + middle + forms[last]];
  if (tokens[last].lemma !== forms[last]) found.push(forms[first] + middle + tokens[last].lemma);
  if (tokens[first].lemma !== forms[first]) found.push(tokens[first].lemma + middle + forms[last]);
  if (middle === ' ' || middle === '-') found.push(forms[first] + (middle === ' ' ? '-' : ' ') + tokens[last].lemma);
  return found;
}
