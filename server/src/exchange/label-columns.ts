// Reads the columns that hold labels and votes.
import { sum } from 'd3-array';
import type { Field } from '../format/pair';
import { quote } from '../format/problem';
import { LABEL_NAMES, type LabelName } from '../protocol/labels';
import { annotatorName } from './column-names';
import { labelIn, type Role } from './columns';
import type { Source } from './format';
import type { Imported } from './imported';
import { otherVoteName } from './other-votes';
import { askForLabels, type Use } from './question';
import { isNumeric, itemsOf, readingOf, spellingOf, type Reading } from './spellings';
import { some, type Cells, type Table } from './table';

const isVote = ({ field }: Role): boolean => field.includes('@');

function spellingsIn(cells: Cells, column: string, role: Role): string[] {
  return role.isList ? itemsOf(cells.get(column)) : [spellingOf(cells.get(column))];
}

export class LabelColumns {
  /** How the source wrote each value of each label. */
  readonly spellings: Imported['labels'] = [];
  private readonly readings = new Map<LabelName, Reading>();

  /** Throws an OpenQuestion where a label would have to be guessed. */
  constructor(
    private readonly table: Table,
    roles: ReadonlyMap<string, Role>,
    sides: string[],
    source: Source,
  ) {
    for (const label of LABEL_NAMES) {
      const columns = [...roles].filter(([, role]) => labelIn(role) === label);
      const gold = this.usesIn(columns.filter(([, role]) => !isVote(role)));
      const votes = this.usesIn(columns.filter(([, role]) => isVote(role)));
      const read = readingOf(label, [...gold.keys(), ...votes.keys()], source.options.labels);
      const unread = (uses: Map<string, Use>): [string, Use][] =>
        [...uses].filter(([text]) => read(text) === undefined);
      const total = (uses: [string, Use][]): number => sum(uses, ([text, use]) => (read(text) === '' ? 0 : use.count));
      const odd = unread(votes);
      const isForeign = odd.some(([text]) => isNumeric(text)) || 2 * total(odd) > total([...votes]);
      const open = new Map([...(isForeign ? odd : []), ...unread(gold)]);
      if (open.size > 0) throw askForLabels(table, label, [...open], sides);
      if (odd.length > 0) {
        source.warn(
          `${table.name}: ${total(odd)} votes are no value of "${label}" and are kept as ` +
            `${otherVoteName(label)}@name: ${some(odd.map(([text]) => quote(text)))}. --labels gives them a meaning.`,
        );
      }
      this.readings.set(label, read);
      this.remember(label, gold.size > 0 ? gold : votes, read);
    }
  }

  /** Adds the label or the votes of one cell to a pair's fields. */
  addTo(fields: Field[], cells: Cells, column: string, role: Role, label: LabelName): void {
    const voters = role.voters === undefined ? [] : itemsOf(cells.get(role.voters));
    spellingsIn(cells, column, role).forEach((spelling, i) => {
      const value = this.readings.get(label)?.(spelling);
      if (value === '') return;
      const voter = voters.length > i ? annotatorName(voters[i]) : undefined;
      const slot = role.isList ? `${role.field}a${i + 1}` : role.field;
      const field = (vote: string): Field =>
        value === undefined ? { name: otherVoteName(vote), value: spelling } : { name: vote, value };
      const signed = voter === undefined ? undefined : field(`${label}@${voter}`);
      fields.push(signed && !fields.some(({ name }) => name.endsWith(`${label}@${voter}`)) ? signed : field(slot));
    });
  }

  private usesIn(columns: [string, Role][]): Map<string, Use> {
    const uses = new Map<string, Use>();
    const roles = new Map(columns);
    for (const row of roles.size > 0 ? this.table.rows : []) {
      for (const column of row.cells.keys()) {
        const role = roles.get(column);
        for (const spelling of role ? spellingsIn(row.cells, column, role) : []) {
          const use = uses.get(spelling);
          if (use) use.count++;
          else uses.set(spelling, { row, column, count: 1 });
        }
      }
    }
    return uses;
  }

  private remember(label: LabelName, uses: Map<string, Use>, read: Reading): void {
    const seen = new Set<string>();
    for (const [spelling, { row, column }] of [...uses].sort(([, a], [, b]) => b.count - a.count)) {
      const value = read(spelling);
      const cell = row.cells.get(column);
      if (value === undefined || cell === undefined || seen.has(value) || itemsOf(cell).length > 1) continue;
      seen.add(value);
      if (spelling !== value) this.spellings.push([label, value, cell]);
    }
  }
}
