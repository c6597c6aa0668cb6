import type { CountIndex } from '../language/counts/count-index';
import { wordRuns } from '../language/words';
import { bleu, glickmanDagan, type Baseline } from './baselines';
import { asymmetricInfoSimba, infoSimba, simplifiedInfoSimba, type BothWays, type InfoSimba } from './infosimba';
import { MEASURES } from './measures';
import { DEFAULT_GENERALITY, type GeneralityOptions } from './options';
import { PREPROCESSINGS } from './preprocessings';
import type { GeneralityScore } from './score';
import { termVector, type TermVector } from './term-vector';

type Scorer = (t: string[], h: string[], counts: CountIndex, options: GeneralityOptions) => GeneralityScore;

/** The tuned rule makes no call unless |ht − th| / (|ht| + |th|) is above this. */
const TUNED_MARGIN = 0.33;
/** Sums that differ by less differ only by rounding. */
const ROUNDING_MARGIN = 1e-12;

const SCORERS: Record<GeneralityOptions['similarity'], Scorer> = {
  aiss: infoSimbaScorer('AISs', simplifiedInfoSimba, perSquaredLength(simplifiedInfoSimba)),
  ais: infoSimbaScorer('AIS', asymmetricInfoSimba),
  is: infoSimbaScorer('IS', infoSimba),
  'glickman-dagan': baselineScorer('Glickman and Dagan', glickmanDagan),
  bleu: baselineScorer('BLEU', bleu),
};

/** Which side is the more general by corpus counts alone. `t` and `h` are as typed, in the index's language. */
export function scoreGenerality(
  t: string,
  h: string,
  counts: CountIndex,
  options: GeneralityOptions = DEFAULT_GENERALITY,
): GeneralityScore {
  const preprocessing = PREPROCESSINGS[options.preprocessing];
  const [tTerms, hTerms] = [t, h].map((text) => preprocessing.terms(wordRuns(text, counts.language), counts));
  const score = SCORERS[options.similarity](tTerms, hTerms, counts, options);
  return { ...score, method: `${score.method}, ${preprocessing.title}` };
}

function infoSimbaScorer(title: string, published: InfoSimba, tuned = published): Scorer {
  return (t, h, counts, options) => {
    const measure = MEASURES[options.measure];
    const isTuned = options.rule === 'tuned';
    const [x, y] = (isTuned ? [without(t, h), without(h, t)] : [t, h]).map(termVector);
    const variant = `${measure.title}${x.weight * y.weight > 1 ? ', on a sample of the words' : ''}`;
    return isTuned
      ? decide(emptySideScores(x, y) ?? tuned(x, y, counts, measure), TUNED_MARGIN, `tuned ${title}, ${variant}`)
      : decide(published(x, y, counts, measure), ROUNDING_MARGIN, `${title} as published, ${variant}`);
  };
}

function baselineScorer(title: string, entailment: Baseline): Scorer {
  return (t, h, counts) => decide([entailment(h, t, counts), entailment(t, h, counts)], ROUNDING_MARGIN, title);
}

/** Section 5: H is the more general if and only if AISs(T‖H) < AISs(H‖T). */
function decide([th, ht]: BothWays, margin: number, method: string): GeneralityScore {
  const isClear = Math.abs(ht - th) > margin * (Math.abs(ht) + Math.abs(th));
  return { th, ht, general: isClear ? (th < ht ? 'H' : 'T') : null, method };
}

function without(terms: string[], others: string[]): string[] {
  const shared = new Set(others);
  return terms.filter((term) => !shared.has(term));
}

/** A side with no term of its own holds wherever the other does, so it is the more general. */
function emptySideScores(t: TermVector, h: TermVector): BothWays | null {
  if (t.terms.length > 0 && h.terms.length > 0) return null;
  return [Math.min(1, h.terms.length), Math.min(1, t.terms.length)];
}

/** Each further term narrows a side, and the plain sums are blind to that. */
function perSquaredLength(similarity: InfoSimba): InfoSimba {
  return (t, h, counts, measure) => {
    const [th, ht] = similarity(t, h, counts, measure);
    return [th / (t.terms.length * t.weight) ** 2, ht / (h.terms.length * h.weight) ** 2];
  };
}
