import type { TokenRange } from '../../language/text';
import { isLoose, type AlignedSentence } from '../alignment';
import { meaningOf, type Dictionary, type Meaning } from '../meaning';
import { indefiniteAt, isName, single, type Sentence } from '../sentence';

export interface Term extends TokenRange {
  meaning: Meaning;
}

const LONGEST_EXPRESSION = 5;

export function wordMeaning(dictionary: Dictionary, side: Sentence, token: number): Meaning {
  const noun = indefiniteAt(side.forms, token);
  if (noun) return meaningOf(dictionary, { form: noun, wordClass: 'noun', isName: false });
  return meaningOf(dictionary, {
    form: side.forms[token],
    wordClass: side.tokens[token].wordClass,
    isName: isName(side, token),
  });
}

/** The loose words that WordNet knows, and its multiword expressions that hold a loose word. They may overlap. */
export function termsOf(dictionary: Dictionary, side: AlignedSentence): Term[] {
  const { roles, links, tokens } = side;
  const terms: Term[] = [];
  roles.forEach((role, from) => {
    let holdsLoose = isLoose(side, from);
    const isPartitive = role === 'amount' && !links[from] && tokens[from].wordClass === 'noun';
    if (holdsLoose || isPartitive) terms.push({ ...single(from), meaning: wordMeaning(dictionary, side, from) });
    if (role !== 'content') return;
    for (let last = from + 1; last < Math.min(from + LONGEST_EXPRESSION, roles.length); last++) {
      if (roles[last] === 'punctuation' && side.forms[last] !== '-') break;
      holdsLoose ||= isLoose(side, last);
      const meaning = holdsLoose && expressionMeaning(dictionary, side, { from, to: last + 1 });
      if (meaning) terms.push({ from, to: last + 1, meaning });
    }
  });
  return terms.filter(({ meaning }) => meaning.senses.length > 0);
}

/** Null unless WordNet has these words as one entry. */
function expressionMeaning(dictionary: Dictionary, side: Sentence, range: TokenRange): Meaning | null {
  const form = spellings(side, range).find((spelling) => dictionary.lexicon.has(spelling));
  return form === undefined
    ? null
    : meaningOf(dictionary, { form, wordClass: null, isName: isName(side, range.to - 1) });
}

/** A noun phrase inflects its last word and a verb phrase its first; WordNet has hyphens where people may not. */
function spellings({ forms, tokens }: Sentence, { from: first, to }: TokenRange): string[] {
  const last = to - 1;
  let middle = '';
  for (let i = first + 1; i <= last; i++)
    middle += (tokens[i].start > tokens[i - 1].end ? ' ' : '') + (i < last ? forms[i] : '');
  const found = [forms[first] + middle + forms[last]];
  if (tokens[last].lemma !== forms[last]) found.push(forms[first] + middle + tokens[last].lemma);
  if (tokens[first].lemma !== forms[first]) found.push(tokens[first].lemma + middle + forms[last]);
  if (middle === ' ' || middle === '-') found.push(forms[first] + (middle === ' ' ? '-' : ' ') + tokens[last].lemma);
  return found;
}
