// Decides what each column of a table holds, from its name and its values.
import { readConfirmed } from '../format/confirmed';
import { isLabelName } from '../format/labels';
import { knownName, splitName } from '../format/names';
import { quote } from '../format/problem';
import type { LabelName } from '../protocol/labels';
import { PLAIN_DATA, type ReadOptions } from '../protocol/team';
import { InputError } from '../support/errors';
import { GOLD_NAMES, ID_NAMES, named, ownField, plain, usualSides } from './column-names';
import { VOTE_LISTS, VOTER_LISTS, voteColumn } from './column-names';
import type { Source } from './format';
import { askForColumns } from './question';
import { ARROW, isNumeric, isUnlabelled, itemsOf, readingOf } from './spellings';
import { some, textOf, type Table } from './table';

export interface Role {
  /** `id`, `data`, or one of our fields. */
  field: string;
  /** The cell is a list, with a vote for each annotator. */
  isList?: boolean;
  /** The column that says, row by row, whose votes these are. */
  voters?: string;
  isMachine?: boolean;
  /** The cell says more than our label can, so it is kept as data too. */
  isKept?: boolean;
}

export function labelIn({ field }: Role): LabelName | undefined {
  const { base } = splitName(field);
  return isLabelName(base) ? base : undefined;
}

/** Each is looked up in every row, and JSON records can all have names of their own. */
const MOST_SUSPECTS = 50;

/** The role of each column that is more than plain data. Throws an OpenQuestion if T or H has none. */
export function rolesOf(table: Table, { options, warn }: Source): Map<string, Role> {
  const plan = new Plan(table, options);
  plan.takeGiven();
  plan.findSides();
  plan.findId();
  plan.findGold();
  for (const column of plan.free()) plan.findOther(column);
  const roles = new Map([...plan.roles].filter(([, { field }]) => field !== PLAIN_DATA));
  const unused = [...roles.values()].some(labelIn)
    ? []
    : plan
        .free()
        .slice(0, MOST_SUSPECTS)
        .filter((column) => plan.looksLikeLabels(column));
  const asks = options.preview === 'always' || (options.preview === 'in-doubt' && unused.length > 0);
  if (asks || !plan.fields.has('T') || !plan.fields.has('H')) throw askForColumns(table, roles);
  if (unused.length > 0) {
    warn(
      `${table.name}: no column was taken for labels. If ${some(unused.map(quote))} holds some, import it ` +
        `with --label ${quote(unused[0])} or, for an annotator's votes, --column ${quote(`${unused[0]}=entails@name`)}.`,
    );
  }
  return roles;
}

class Plan {
  readonly roles = new Map<string, Role>();
  readonly fields = new Set<string>();

  constructor(
    private readonly table: Table,
    private readonly options: ReadOptions,
  ) {}

  free(): string[] {
    return this.table.columns.filter((column) => !this.roles.has(column));
  }

  takeGiven(): void {
    for (const [name, role] of this.options.columns ?? []) {
      const field = role === 'id' || role === PLAIN_DATA ? role : knownName(role, 'pair');
      if (field === undefined) throw new InputError(`${quote(role)} is no field that a column can fill`);
      const column = findColumn(this.table, name);
      if (column === undefined) continue;
      if (field !== PLAIN_DATA && this.fields.has(field)) throw new InputError(`two columns are given for ${field}`);
      this.roles.set(column, { field });
      this.fields.add(field);
    }
  }

  findSides(): void {
    const own = (side: string): string | undefined => this.free().find((column) => ownField(column) === side);
    const [t, h] = usualSides(this.table.columns) ?? [own('T'), own('H')];
    this.assign(t, { field: 'T' });
    this.assign(h, { field: 'H' });
  }

  findId(): void {
    const { rows } = this.table;
    const isKey = (column: string): boolean =>
      plain(column) === 'id' || new Set(rows.map(({ cells }) => textOf(cells.get(column)))).size === rows.length;
    this.assign(named(this.free(), ID_NAMES).find(isKey), { field: 'id' });
  }

  findGold(): void {
    const isSingle = (column: string): boolean =>
      plain(column) !== 'labels' || this.table.rows.every(({ cells }) => itemsOf(cells.get(column)).length < 2);
    const columns = named(this.free(), GOLD_NAMES).filter(isSingle);
    // Numbers often come with a column that spells them out.
    const isWorded = (column: string): boolean => !this.values(column).some(isNumeric);
    const column = columns.find((name, i) => isWorded(name) && (i === 0 || this.readableShare(name, 'entails') > 0));
    const gold = column ?? columns.at(0);
    if (gold === undefined) return;
    const values = this.values(gold);
    const isArrows = values.length > 0 && values.every((value) => ARROW.test(value));
    this.assign(gold, isArrows ? { field: 'general', isKept: true } : { field: 'entails' });
  }

  findOther(column: string): void {
    const field = ownField(column);
    if (field !== undefined) return this.assign(this.fits(column, field) ? column : undefined, { field });
    const isList = VOTE_LISTS.includes(plain(column));
    const vote = isList ? { field: 'entails@' } : voteColumn(column);
    if (!vote) return;
    // Numbers in `label3` are labels, to be asked about. In `label_count` they are not.
    const isCoded = (isList || vote.slot !== undefined) && this.isCoded(column);
    if (!isCoded && !(this.readableShare(column, labelIn(vote) ?? 'entails') >= 0.5)) return;
    const voters = named(this.table.columns, isList ? VOTER_LISTS : vote.slot ? [`annid${vote.slot}`] : []).at(0);
    this.assign(column, { field: vote.field, isMachine: vote.isMachine, isList, voters });
  }

  looksLikeLabels(column: string): boolean {
    return this.isCoded(column) || this.readableShare(column, 'entails') > 0.9;
  }

  private isCoded(column: string): boolean {
    const values = this.values(column);
    return values.length > 0 && values.every((value) => /^[0-3](?:\.0)?$/.test(value));
  }

  /** NaN for an empty column. */
  private readableShare(column: string, label: LabelName): number {
    const values = this.values(column);
    const read = readingOf(label, [...new Set(values)], this.options.labels);
    return values.filter((value) => read(value) !== undefined).length / values.length;
  }

  /** A column called `kind` or `skip` may be about something else altogether. */
  private fits(column: string, field: string): boolean {
    const { base, annotator } = splitName(field);
    if (isLabelName(base)) return annotator !== undefined || !(this.readableShare(column, base) < 0.5);
    if (base === 'confirmed') return this.values(column).every(readConfirmed);
    return (base !== 'skip' && base !== 'unsure') || !this.values(column).some((value) => value === '0');
  }

  private values(column: string): string[] {
    return this.table.rows.flatMap(({ cells }) => itemsOf(cells.get(column))).filter((value) => !isUnlabelled(value));
  }

  private assign(column: string | undefined, role: Role): void {
    if (column === undefined || this.roles.has(column) || this.fields.has(role.field)) return;
    this.roles.set(column, role);
    this.fields.add(role.field);
  }
}

/** The column that a user means by a name. */
export function findColumn({ columns }: Pick<Table, 'columns'>, name: string): string | undefined {
  return columns.includes(name) ? name : named(columns, [plain(name)]).at(0);
}
