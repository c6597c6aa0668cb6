import type { TokenRange } from '../../language/text';
import { baseForms } from '../../language/wordnet/base-forms';
import type { Lexicon } from '../../language/wordnet/lexicon';
import { isLoose, type AlignedSentence } from '../alignment';
import { INDEFINITES } from '../function-words';
import { meaningOf, type Meaning } from '../meaning';
import { isName, single, tokensWith, type Sentence } from '../sentence';

export interface Term extends TokenRange {
  meaning: Meaning;
}

const LONGEST_EXPRESSION = 5;
const LONGEST_WORD = 200;

export function wordMeaning(lexicon: Lexicon, side: Sentence, token: number): Meaning {
  const form = side.forms[token].length > LONGEST_WORD ? '' : side.forms[token];
  const noun = INDEFINITES.get(form);
  const { wordClass } = side.tokens[token];
  return meaningOf(
    lexicon,
    noun ? { form: noun, wordClass: 'noun', isName: false } : { form, wordClass, isName: isName(side, token) },
  );
}

/** The loose words that WordNet knows, and its multiword expressions that hold a loose word. They may overlap. */
export function termsOf(lexicon: Lexicon, side: AlignedSentence): Term[] {
  const terms: Term[] = [];
  for (const from of tokensWith(side, 'content')) {
    let holdsLoose = isLoose(side, from);
    if (holdsLoose) terms.push({ ...single(from), meaning: wordMeaning(lexicon, side, from) });
    let rest = '';
    for (let last = from + 1; last < Math.min(from + LONGEST_EXPRESSION, side.forms.length); last++) {
      const gap = side.tokens[last].start > side.tokens[last - 1].end ? ' ' : '';
      holdsLoose ||= isLoose(side, last);
      const range = { from, to: last + 1 };
      const meaning =
        holdsLoose && side.roles[last] !== 'punctuation' && expressionMeaning(lexicon, side, range, rest + gap);
      if (meaning) terms.push({ ...range, meaning });
      rest += gap + side.forms[last];
    }
  }
  return terms.filter(({ meaning }) => meaning.senses.size > 0);
}

/** A noun phrase inflects its last word and a verb phrase its first. `middle` is the text between those two. */
function expressionMeaning(lexicon: Lexicon, side: Sentence, { from, to }: TokenRange, middle: string): Meaning | null {
  const [first, last] = [side.forms[from], side.forms[to - 1]];
  const spellings = [first + middle + last];
  if (/s$|men$/.test(last)) spellings.push(...baseForms(lexicon, last, 'noun').map((lemma) => first + middle + lemma));
  if (side.tokens[from].wordClass === 'verb') spellings.push(side.tokens[from].lemma + middle + last);
  if (middle.includes('-')) spellings.push(spellings[0].replaceAll('-', ' '));
  const form = spellings.find((spelling) => lexicon.has(spelling));
  return form === undefined ? null : meaningOf(lexicon, { form, wordClass: null, isName: isName(side, to - 1) });
}
