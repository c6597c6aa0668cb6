import { quote } from '../format/problem';
import { LABEL_VALUES, type LabelName } from '../protocol/labels';
import { NO_LABEL, type Question } from '../protocol/team';
import { shortened } from '../protocol/wording';
import { InputError } from '../support/errors';
import { isNumeric } from './spellings';
import { placeOf, some, textOf, type Row, type Table } from './table';

/** The editor asks the question; the command prints the message, which names the flags that answer it. */
export class OpenQuestion extends InputError {
  /** The file that it is about. */
  path = '';

  constructor(
    message: string,
    readonly question: Question,
  ) {
    super(message);
  }
}

const SAMPLE_ROWS = 3;
const SAMPLE_LENGTH = 120;

const sampleOf = (row: Row, column: string): string => shortened(textOf(row.cells.get(column)), SAMPLE_LENGTH);

export function askForColumns(table: Table, roles: ReadonlyMap<string, { field: string }>): OpenQuestion {
  const top = table.rows.slice(0, SAMPLE_ROWS);
  const columns = table.columns.map((name) => ({
    name,
    samples: top.map((row) => sampleOf(row, name)),
    field: roles.get(name)?.field,
  }));
  return new OpenQuestion(
    `${table.name}: cannot tell which columns hold the text and the hypothesis, among ` +
      `${some(table.columns.map(quote))}. Import it with --text COLUMN --hypothesis COLUMN` +
      `${table.untyped ? ', and --no-header if the first row is a pair' : ''}.`,
    { about: 'columns', columns },
  );
}

/** Where a spelling was first seen, and how often. */
export interface Use {
  row: Row;
  column: string;
  count: number;
}

export function askForLabels(table: Table, label: LabelName, unread: [string, Use][], [t, h]: string[]): OpenQuestion {
  const [[, { row, column }]] = unread;
  const spellings = unread.map(([spelling]) => spelling).sort();
  const why = spellings.some(isNumeric) ? ' Data sets number their labels in different ways.' : '';
  const example = spellings.slice(0, 3).map((spelling) => `${shortened(spelling, 20)}=…`);
  return new OpenQuestion(
    `${placeOf(table, row.at)}: cannot tell what ${some(spellings.map(quote))} in the column ${quote(column)} ` +
      `should mean.${why} Import it with --labels "${example.join(',')}", where each is one of ` +
      `${[...LABEL_VALUES[label], NO_LABEL].join(', ')}; or with --column ${quote(`${column}=data`)} if it holds no labels.`,
    {
      about: 'labels',
      label,
      spellings: unread.map(([spelling, use]) => ({
        spelling,
        count: use.count,
        t: sampleOf(use.row, t),
        h: sampleOf(use.row, h),
      })),
    },
  );
}
