// The asymmetric association measures AS(x‖y) of Pais et al., Eq. 2–9: how strongly y calls up x.

/** Numbers of documents: with x, with y, with both, and in all. */
export interface Contingency {
  x: number;
  y: number;
  xy: number;
  n: number;
}

export interface Measure {
  title: string;
  of(counts: Contingency): number;
}

/** What the counts leave undefined is no evidence, so it is 0. */
export const ratio = (above: number, below: number): number => (below === 0 ? 0 : above / below);

const conditional = ({ y, xy }: Contingency): number => ratio(xy, y);
const addedValue = ({ x, y, xy, n }: Contingency): number => ratio(xy * n - x * y, y * n);

/** P(x)² + P(¬x)² among `total` documents, of which `x` hold x. */
const purity = (x: number, total: number): number => ratio(x ** 2 + (total - x) ** 2, total ** 2);

/** P(x,y) ln(P(x|y) / P(x)) */
const information = ({ x, y, xy, n }: Contingency): number => (xy === 0 ? 0 : (xy / n) * Math.log((xy * n) / (x * y)));

export const MEASURES = {
  // Eq. 2
  'added-value': { title: 'added value', of: addedValue },
  // Eq. 3, which as printed equals Eq. 9.
  'braun-blanket': { title: 'Braun-Blanket', of: conditional },
  // Eq. 4
  'certainty-factor': { title: 'certainty factor', of: (c) => ratio(addedValue(c) * c.n, c.n - c.x) },
  // Eq. 9
  'conditional-probability': { title: 'conditional probability', of: conditional },
  // Eq. 5, turned the way of the other seven: P(y)P(¬x) / P(y,¬x), smoothed by half a document in the divisor.
  conviction: { title: 'conviction', of: ({ x, y, xy, n }) => ratio(y * (n - x), n * (y - xy + 0.5)) },
  // Eq. 6 without its misprint.
  gini: {
    title: 'Gini index',
    of: ({ x, y, xy, n }) => ratio(y * purity(xy, y) + (n - y) * purity(x - xy, n - y), n) - purity(x, n),
  },
  // Eq. 7
  'j-measure': { title: 'J-measure', of: (c) => information(c) + information({ ...c, x: c.n - c.x, xy: c.y - c.xy }) },
  // Eq. 8
  laplace: { title: 'Laplace', of: ({ y, xy }) => (xy + 1) / (y + 2) },
} satisfies Record<string, Measure>;
