import { LABEL_NAMES } from '../protocol/labels';
import { inPercent } from '../protocol/wording';
import type { Agreement, Comparison } from './agreement';
import type { Alpha } from './alpha';
import { markdownTable } from './markdown';
import type { SenseAgreement } from './sense-agreement';
import { SENSE_NAMES, SENSES } from './senses';

/** With a crowd, the pairs of annotators run into thousands. */
const MOST_ROWS = 30;

const figure = (value: number | null): string => (value === null ? 'undefined' : value.toFixed(3));
const alphaCells = ({ alpha, interval }: Alpha): string[] => [figure(alpha), interval?.map(figure).join(' to ') ?? ''];

/** Alpha for each label on which anyone voted twice, as Markdown. */
export function alphaTable(agreement: Agreement, senses: SenseAgreement): string {
  const rows = [
    ...LABEL_NAMES.map((title) => ({ title, ...agreement[title] })),
    ...SENSE_NAMES.map((sense) => ({ ...SENSES[sense], ...senses[sense] })),
  ]
    .filter(({ pairs }) => pairs > 0)
    .map((row) => [row.title, row.pairs, row.annotators.length, ...alphaCells(row)]);
  if (rows.length === 0) return 'No pair has votes from two people, so there is no agreement to measure.';
  const table = markdownTable(['Label', 'Pairs', 'Annotators', "Krippendorff's alpha", '95% interval'], rows);
  return agreement.entails.folded
    ? `${table}\n\nAny neutral or contradiction counts as no, since some votes are a plain no.`
    : table;
}

function comparisonTable(title: string, comparisons: readonly Comparison[]): string[] {
  if (comparisons.length === 0) return [];
  const shown = comparisons.toSorted((p, q) => q.pairs - p.pairs).slice(0, MOST_ROWS);
  const rows = shown.map(({ a, b, pairs, observed, kappa }) => [
    `${a}, ${b}`,
    pairs,
    `${inPercent(observed)}%`,
    figure(kappa),
  ]);
  const rest = comparisons.length - shown.length;
  return [
    markdownTable([title, 'Pairs', 'Same', "Cohen's kappa"], rows),
    ...(rest > 0 ? [`And ${rest} more, who share fewer pairs.`] : []),
  ];
}

/** The whole report, as Markdown that reads well in a terminal too. */
export function agreementReport(
  agreement: Agreement,
  senses: SenseAgreement,
  by: string | undefined,
  groups: [string, Agreement][],
): string {
  const details = LABEL_NAMES.flatMap((label) => {
    const { kappas, machines, confusions } = agreement[label];
    const confused = confusions.slice(0, MOST_ROWS).map(({ a, b, count }) => [`${a} / ${b}`, count]);
    const grouped = groups
      .filter(([, group]) => group[label].pairs > 0)
      .map(([value, group]) => [value || '(none)', group[label].pairs, ...alphaCells(group[label])]);
    const tables = [
      ...(grouped.length > 0 ? [markdownTable([by ?? '', 'Pairs', 'Alpha', '95% interval'], grouped)] : []),
      ...comparisonTable('Annotators', kappas),
      ...(confused.length > 0 ? [markdownTable(['Confused', 'Times'], confused)] : []),
      ...comparisonTable('Machine, against', machines),
    ];
    return tables.length > 0 ? [`## ${label}`, ...tables] : [];
  });
  return ['# Agreement', alphaTable(agreement, senses), ...details].join('\n\n');
}
