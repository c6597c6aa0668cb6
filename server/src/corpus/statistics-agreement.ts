import type { Pair } from '../format/pair';
import { LABEL_NAMES } from '../protocol/labels';
import type { LabelAgreement } from '../protocol/views';
import { agreementOf, comparedVotes } from './agreement';
import { Groups, indexesWhere, type Study } from './statistics-groups';

/** A crowd has thousands of couples. Those who shared the most pairs are shown. */
const MAX_KAPPAS = 10;

export function studyAgreement(pairs: readonly Pair[], machines: ReadonlySet<string>): Study<LabelAgreement[]> {
  const groups = new Groups();
  const agreement = agreementOf(pairs, machines);
  const figures = LABEL_NAMES.filter((label) => agreement[label].pairs > 0).map((label): LabelAgreement => {
    const { alpha, interval, kappas } = agreement[label];
    const votes = comparedVotes(pairs, label, machines).map((cast) => new Map(cast));
    const distinct = (cast: Map<string, string>): number => new Set(cast.values()).size;
    const agreed = indexesWhere(votes, (cast) => cast.size > 1 && distinct(cast) === 1);
    const disagreed = indexesWhere(votes, (cast) => distinct(cast) > 1);
    const between = (a: string, b: string): number[] =>
      disagreed.filter((i) => votes[i].has(a) && votes[i].has(b) && votes[i].get(a) !== votes[i].get(b));
    return {
      label,
      alpha,
      interval,
      agreed: groups.add(`First votes on ${label} agree`, agreed),
      disagreed: groups.add(`First votes on ${label} differ`, disagreed),
      kappas: kappas
        .toSorted((p, q) => q.pairs - p.pairs)
        .slice(0, MAX_KAPPAS)
        .map(({ a, b, kappa }) => ({
          annotators: [a, b],
          kappa,
          disagreed: groups.add(`${a} and ${b} differ on ${label}`, between(a, b)),
        })),
    };
  });
  return groups.study(figures);
}
