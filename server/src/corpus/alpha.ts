import { quantile, rollup, sum } from 'd3-array';
import { seededRandom } from '../support/random';

/** The values that one pair was given, two or more. */
export type Unit = readonly string[];

export interface Alpha {
  /** Null without two votes on a pair, or where every vote is the same. */
  alpha: number | null;
  /** 95%, by a seeded bootstrap over pairs. */
  interval: [number, number] | null;
}

const RESAMPLES = 1000;
/** Past this many draws a resample is smaller than the data, and its spread is scaled to match. */
const MOST_DRAWS = 5000;

/** What units with the same values share. */
interface Pattern {
  values: number[];
  /** Its part of the coincidence matrix off the diagonal. */
  disagreement: number;
}

/** Krippendorff's alpha for nominal data, with missing values. */
export function nominalAlpha(units: readonly Unit[]): Alpha {
  const categories = new Map<string, number>();
  const numberOf = (value: string): number => categories.get(value) ?? categories.set(value, categories.size).size - 1;
  const numbers = new Map<string, number>();
  const patterns: Pattern[] = [];
  const patternOfUnit = units.map((unit) => {
    const values = unit.map(numberOf).sort((a, b) => a - b);
    const key = values.join();
    if (!numbers.has(key)) numbers.set(key, patterns.push({ values, disagreement: disagreementOf(values) }) - 1);
    return numbers.get(key) ?? 0;
  });
  const alphaOf = (size: number, unitAt: (i: number) => number): number => {
    const weights = new Float64Array(patterns.length);
    for (let i = 0; i < size; i++) weights[patternOfUnit[unitAt(i)]]++;
    return weightedAlpha(patterns, weights, categories.size);
  };
  const alpha = alphaOf(units.length, (i) => i);
  if (!Number.isFinite(alpha)) return { alpha: null, interval: null };
  if (units.length === 1) return { alpha, interval: null };

  const random = seededRandom(1);
  const draws = Math.min(units.length, MOST_DRAWS);
  const resampled = Array.from({ length: RESAMPLES }, () => alphaOf(draws, () => Math.floor(random() * units.length)));
  const bound = (p: number): number =>
    alpha + ((quantile(resampled, p) ?? alpha) - alpha) * Math.sqrt(draws / units.length);
  return { alpha, interval: [bound(0.025), bound(0.975)] };
}

function disagreementOf(values: readonly number[]): number {
  const counts = rollup(values, (same) => same.length, String).values();
  return (values.length ** 2 - sum(counts, (count) => count ** 2)) / (values.length - 1);
}

/** α = 1 − (n − 1) Σ_{c≠k} o_ck / Σ_{c≠k} n_c n_k. */
function weightedAlpha(patterns: readonly Pattern[], weights: Float64Array, categories: number): number {
  const totals = new Float64Array(categories);
  let observed = 0;
  patterns.forEach(({ values, disagreement }, i) => {
    observed += weights[i] * disagreement;
    for (const value of values) totals[value] += weights[i];
  });
  const n = sum(totals);
  return 1 - ((n - 1) * observed) / (n ** 2 - sum(totals, (total) => total ** 2));
}
