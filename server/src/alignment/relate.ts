import { greatest } from 'd3-array';
import type { Lexicon } from '../language/wordnet/lexicon';
import { contrasting, equivalent, graded, type Match } from './alignment';
import { noPaths, type Meaning, type Path, type Paths } from './meaning';

interface Reading {
  match: Match;
  /** From 0 to about 1: how likely the senses are that stand in this relation. */
  confidence: number;
}

const ENTAILED: Match = { relation: 'entailment', arrow: null, similarity: 0.8, source: 'wordnet' };
const ENTAILING = contrasting('entailment', 'wordnet');
const DERIVATION_CONFIDENCE = 0.5;
/** The genus of a definition is read without its sense, so it is less sure than a hypernym. */
const GENUS = 0.4;
/** A way of doing something also implies it, and is then better told as a hyponym. */
const ENTAILMENT = 0.5;
/** In nats. Kinds of person, as of anything so broad, need not exclude each other: a man may be a swimmer. */
const NARROW_PARENT = 3;
const NARROW_ANCESTOR = 6;

const NO_PATHS = noPaths();
const PATHS = Object.keys(NO_PATHS) as Path[];

/** The likeliest relation of H's word to T's in WordNet. Swapping the words mirrors it. */
export function relate(t: Meaning, h: Meaning): Reading | null {
  if (shares(t.lemmas, h.lemmas)) return { match: equivalent('inflection', 'form'), confidence: 1 };
  const isDerived = shares(t.derived, h.lemmas) || shares(h.derived, t.lemmas);
  const [up, down] = [pathsBetween(t, h), pathsBetween(h, t)];
  if (up === NO_PATHS && down === NO_PATHS && !isDerived) return null;
  // Where each word is above the other in some sense, only the margin counts.
  const oneWay = (path: Path, match: (isUp: boolean) => Match, trust = 1): Reading => ({
    match: match(up[path] > down[path]),
    confidence: trust * Math.abs(up[path] - down[path]),
  });
  const readings = [
    { match: contrasting('antonym', 'wordnet'), confidence: Math.max(up.antonym, down.antonym) },
    oneWay('hypernym', (isUp) => graded(isUp, 'wordnet')),
    { match: equivalent('synonym', 'wordnet'), confidence: up.same },
    {
      match: equivalent('derivation', 'wordnet', 0.9),
      confidence: DERIVATION_CONFIDENCE * (isDerived ? 1 : Math.max(up.pertains, down.pertains)),
    },
    oneWay('within', (isUp) => graded(isUp, 'wordnet', 'place')),
    oneWay('entails', (isUp) => (isUp ? ENTAILED : ENTAILING), ENTAILMENT),
    oneWay('genus', (isUp) => graded(isUp, 'wordnet'), GENUS),
  ];
  const best = greatest(readings, ({ confidence }) => confidence);
  return best && best.confidence > 0 ? best : null;
}

/** For each path, the geometric mean of the probabilities of the likeliest two senses that it joins. */
export function pathsBetween(from: Meaning, to: Meaning): Paths {
  let best = NO_PATHS;
  for (const { synset, probability } of to.senses) {
    const paths = from.reached.get(synset);
    if (!paths) continue;
    if (best === NO_PATHS) best = noPaths();
    for (const path of PATHS) best[path] = Math.max(best[path], Math.sqrt(paths[path] * probability));
  }
  return best;
}

/** How likely two words are kinds of one thing that is narrow enough to say something. */
export function siblingConfidence(lexicon: Lexicon, t: Meaning, h: Meaning): number {
  let best = 0;
  for (const [synset, a] of t.reached) {
    const b = h.reached.get(synset);
    if (!b) continue;
    const information = lexicon.informationContent(synset);
    if (information > NARROW_PARENT) best = Math.max(best, a.parent * b.parent);
    if (information > NARROW_ANCESTOR) best = Math.max(best, a.hypernym * b.hypernym);
  }
  return Math.sqrt(best);
}

const shares = (a: string[], b: string[]): boolean => a.some((word) => b.includes(word));
