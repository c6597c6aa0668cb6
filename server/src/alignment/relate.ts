import { greatest } from 'd3-array';
import type { Lexicon } from '../language/wordnet/lexicon';
import { contrasting, equivalent, graded, type Match } from './alignment';
import type { Meaning, Synsets } from './meaning';

export interface Reading {
  match: Match;
  /** From 0 to about 1: how likely the senses are that stand in this relation. */
  confidence: number;
}

const ENTAILED: Match = { relation: 'entailment', arrow: null, similarity: 0.8, source: 'wordnet' };
const ENTAILING: Match = contrasting('entailment', 'wordnet');
const DERIVATION_CONFIDENCE = 0.5;

/** The likeliest relation of H's word to T's in WordNet. Swapping the words mirrors it. */
export function relate(t: Meaning, h: Meaning): Reading | null {
  if (shares(t.lemmas, h.lemmas)) return { match: equivalent('inflection', 'form'), confidence: 1 };
  const isDerived = shares(t.derived, h.lemmas) || shares(h.derived, t.lemmas);
  const readings = [
    {
      match: contrasting('antonym', 'wordnet'),
      confidence: Math.max(overlap(t.opposite, h.senses), overlap(h.opposite, t.senses)),
    },
    oneWay(overlap(t.broader, h.senses), overlap(h.broader, t.senses), (isUp) => graded(isUp, 'wordnet')),
    { match: equivalent('synonym', 'wordnet'), confidence: overlap(t.senses, h.senses) },
    { match: equivalent('derivation', 'wordnet', 0.9), confidence: isDerived ? DERIVATION_CONFIDENCE : 0 },
    oneWay(overlap(t.around, h.senses), overlap(h.around, t.senses), (isUp) => graded(isUp, 'wordnet', 'place')),
    oneWay(overlap(t.entailed, h.senses), overlap(h.entailed, t.senses), (isUp) => (isUp ? ENTAILED : ENTAILING)),
  ];
  const best = greatest(readings, ({ confidence }) => confidence);
  return best && best.confidence > 0 ? best : null;
}

/** How likely two words are kinds of one thing that is narrow enough to say something. */
export function siblingConfidence(lexicon: Lexicon, t: Meaning, h: Meaning): number {
  let best = 0;
  for (const [parent, probability] of t.parents) {
    const other = h.parents.get(parent);
    if (other && lexicon.informationContent(parent) > 1) best = Math.max(best, Math.sqrt(probability * other));
  }
  return best;
}

/** Where each word is above the other in some sense, only the margin counts. */
const oneWay = (up: number, down: number, match: (isUp: boolean) => Match): Reading => ({
  match: match(up > down),
  confidence: Math.abs(up - down),
});

const shares = (a: string[], b: string[]): boolean => a.some((word) => b.includes(word));

function overlap(reached: Synsets, senses: Synsets): number {
  let best = 0;
  if (reached.size > 0)
    for (const [synset, probability] of senses) best = Math.max(best, probability * (reached.get(synset) ?? 0));
  return Math.sqrt(best);
}
