// The InfoSimba family (Pais et al., Eq. 10–12). Each gives [similarity(T‖H), similarity(H‖T)].
import type { CountIndex } from '../language/counts/count-index';
import { ratio, type Measure } from './measures';
import type { TermVector } from './term-vector';

export type BothWays = [th: number, ht: number];
export type InfoSimba = (t: TermVector, h: TermVector, counts: CountIndex, measure: Measure) => BothWays;

/** AISs, Eq. 12. A term is not paired with itself. */
export const simplifiedInfoSimba: InfoSimba = (t, h, counts, measure) => {
  const n = counts.documents;
  const hFrequencies = h.terms.map((term) => counts.frequency(term));
  let th = 0;
  let ht = 0;
  for (const tTerm of t.terms) {
    const x = counts.frequency(tTerm);
    h.terms.forEach((hTerm, l) => {
      if (hTerm === tTerm) return;
      const y = hFrequencies[l];
      const xy = counts.jointFrequency(tTerm, hTerm);
      th += measure.of({ x, y, xy, n });
      ht += measure.of({ x: y, y: x, xy, n });
    });
  }
  return [th * t.weight * h.weight, ht * t.weight * h.weight];
};

/** AIS, Eq. 11, with the self-sums over p×p and q×q as in Eq. 10. */
export const asymmetricInfoSimba: InfoSimba = (t, h, counts, measure) => {
  const [th, ht] = simplifiedInfoSimba(t, h, counts, measure);
  const within = simplifiedInfoSimba(t, t, counts, measure)[0] + simplifiedInfoSimba(h, h, counts, measure)[0];
  return [ratio(th, within - th), ratio(ht, within - ht)];
};

/** IS, Eq. 10. Its symmetric S is the mean of the measure's two directions. */
export const infoSimba: InfoSimba = (t, h, counts, measure) => {
  const symmetric: Measure = { ...measure, of: (c) => (measure.of(c) + measure.of({ ...c, x: c.y, y: c.x })) / 2 };
  return asymmetricInfoSimba(t, h, counts, symmetric);
};
