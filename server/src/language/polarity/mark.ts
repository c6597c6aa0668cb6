// Monotonicity marking (van Benthem, 1986): a word's polarity is the product of the operators that have scope over it.
import { structureOf } from '../constituents';
import type { Monotonicity, ParsedText, Polarity, TokenRange } from '../text';
import { ROOT } from '../tree';
import { operatorsAt } from './operators';
import { over, type Effect } from './rules';
import { tagAt, wordAt, type Site } from './site';

interface Occurrence {
  trigger: TokenRange;
  effects: Effect[];
}

/** A sentence with more operator words than this is past reasoning about, and is flat throughout. */
const MAX_OPERATORS = 40;

/** One polarity for each token of an English text. */
export function markPolarity({ tokens, tree }: ParsedText): Polarity[] {
  const polarities = tokens.map((): Polarity => ({ monotonicity: 'up', triggers: [] }));
  if (!tree) return polarities;
  const { root, leaves } = structureOf(tree);
  const sentences = root.label === ROOT ? root.children : [root];
  for (const { trigger, effects } of sentences.flatMap((sentence) => occurrencesIn({ tokens, leaves, sentence }))) {
    for (const { from, to, monotonicity } of effects) {
      for (const polarity of polarities.slice(from, to)) {
        polarity.monotonicity = compose(polarity.monotonicity, monotonicity);
        polarity.triggers = [...polarity.triggers, trigger];
      }
    }
  }
  return polarities;
}

function compose(outer: Monotonicity, inner: Monotonicity): Monotonicity {
  if (outer === 'flat' || inner === 'flat') return 'flat';
  return outer === inner ? 'up' : 'down';
}

/** From left to right, which in English is from the outermost in. */
function occurrencesIn({ tokens, leaves, sentence }: Omit<Site, 'from' | 'to'>): Occurrence[] {
  const found: Occurrence[] = [];
  let tried = 0;
  for (let from = sentence.from; from < sentence.to; from++) {
    const site = { tokens, leaves, sentence, from, to: from + 1 };
    const operators = operatorsAt(site);
    if (operators.length === 0 || isPartOfName(site)) continue;
    if (++tried > MAX_OPERATORS) {
      return [{ trigger: { from, to: from + 1 }, effects: over('flat', sentence) }];
    }
    const isLicensed = found.some(({ effects }) => effects.some((effect) => effect.from <= from && from < effect.to));
    for (const { words, rule } of operators) {
      const to = from + words.length;
      const effects = rule({ ...site, to }, isLicensed);
      if (!effects) continue;
      found.push({ trigger: { from, to }, effects });
      from = to - 1;
      break;
    }
  }
  return found;
}

/** "Doctors Without Borders", "a no-fly zone". */
function isPartOfName(site: Site): boolean {
  const { tokens, from, sentence } = site;
  const isHyphenated = [from - 1, from + 1].some((i) => wordAt(site, i) === '-' && tagAt(site, i) === 'HYPH');
  const isCapitalised = from > sentence.from && /^\p{Lu}\p{Ll}/u.test(tokens[from].word);
  const isInName = isCapitalised && [from, from + 1].some((i) => tagAt(site, i).startsWith('NNP'));
  return (isHyphenated && wordAt(site, from + 2) !== 'one') || isInName;
}
