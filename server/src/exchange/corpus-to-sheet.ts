import { idGiver } from '../format/ids';
import { isLabelName, readLabel } from '../format/labels';
import { knownName, splitName } from '../format/names';
import type { Corpus, Field, Pair } from '../format/pair';
import { LABEL_NAMES, type LabelName } from '../protocol/labels';
import { clashes, DATA_PREFIX } from './column-names';
import type { Format } from './format';
import { readImported, type Layout } from './imported';
import { readingOf, spellingOf } from './spellings';
import { freeName, NULL, type Cell, type Cells, type Sheet } from './table';

const OWN_LAYOUT: Layout = {
  columns: [
    ['id', 'id'],
    ['text', 'T'],
    ['hypothesis', 'H'],
    ['entails', 'entails'],
    ['general', 'general'],
  ],
  labels: [],
};

export function corpusToSheet({ settings, pairs }: Corpus, format: Format, names?: 'own' | 'source'): Sheet {
  const layout = layoutFor({ settings, pairs }, format, names);
  const columns = new Columns(layout, format.reserved);
  const spell = speller(layout);
  const id = columns.ours('id', !hasIdsFromText(pairs));
  const sides = ['T', 'H'].map((side) => columns.of({ name: side, value: '' }).name);
  const blank: Cells = new Map([...(id === undefined ? [] : [id]), ...sides].map((column) => [column, '']));
  for (const label of LABEL_NAMES) {
    const column = columns.ours(
      label,
      pairs.some(({ fields }) => fields.some(({ name, quoted }) => name === label && !quoted)),
    );
    if (column !== undefined) blank.set(column, spell(label, ''));
  }
  const rows = pairs.map((pair) => {
    const cells = new Map(blank);
    if (id !== undefined) cells.set(id, pair.id ?? NULL);
    for (const field of pair.fields) {
      const { name, label, isData } = columns.of(field);
      const { value, json } = field;
      if (isData) cells.set(cells.has(name) ? columns.second(name, cells) : name, json ? { json: value } : value);
      else if (value !== '') cells.set(name, label ? spell(label, readLabel(label, value) ?? '') : value);
    }
    return cells;
  });
  return { columns: [...columns.names], sides, rows, settings };
}

function layoutFor({ settings, pairs }: Corpus, format: Format, names: 'own' | 'source' | undefined): Layout {
  const values = entailsValues(pairs);
  const own = format.layout?.(values) ?? OWN_LAYOUT;
  const imported = format.sourceNames && readImported(settings);
  const isDefault = format.sourceNames === 'by-default' && imported?.format === format.name;
  if (!imported || !(names ? names === 'source' : isDefault)) return own;
  return readsBack(imported, values) ? imported : { ...imported, labels: own.labels };
}

/** Such ids need no column, since an import makes them up again. */
function hasIdsFromText(pairs: readonly Pair[]): boolean {
  const giveId = idGiver(new Set());
  return pairs.every((pair) => pair.id === giveId(pair));
}

interface Column {
  name: string;
  label?: LabelName;
  isData?: boolean;
}

/** The column of each field. Those that the layout lacks are added as they are met. */
class Columns {
  readonly names = new Set<string>();
  private readonly own = new Map<string, string>();
  private readonly data = new Map<string, string>();
  private readonly known = [new Map<string, Column>(), new Map<string, Column>()];

  constructor(
    { columns }: Layout,
    private readonly reserved: readonly string[] = [],
  ) {
    for (const [column, field] of columns) {
      if (field === undefined) this.data.set(column, this.add(column));
      else this.own.set(field, this.add(column));
    }
  }

  /** For a pair that has a field both with and without quotes. */
  second(name: string, cells: Cells): string {
    const free = freeName(name, cells);
    this.names.add(free);
    return free;
  }

  private add(name: string): string {
    const free = freeName(name, this.names);
    this.names.add(free);
    return free;
  }

  ours(field: string, isNeeded: boolean): string | undefined {
    if (isNeeded && !this.own.has(field)) this.own.set(field, this.add(this.dislodge(field)));
    return this.own.get(field);
  }

  of({ name, quoted }: Field): Column {
    const known = this.known[quoted ? 1 : 0];
    if (!known.has(name))
      known.set(name, !quoted && knownName(name, 'pair') ? this.ownColumn(name) : this.dataColumn(name));
    return known.get(name) as Column;
  }

  /** A source's column of plain data gives up its name once our field of that name is in use. */
  private dislodge(name: string): string {
    if (this.data.delete(name)) this.names.delete(name);
    return name;
  }

  private ownColumn(field: string): Column {
    const { base } = splitName(field);
    return { name: this.ours(field, true) ?? field, label: isLabelName(base) ? base : undefined };
  }

  private dataColumn(name: string): Column {
    const safe = clashes(name, this.reserved) ? DATA_PREFIX + name : name;
    const [likely, other] = name.startsWith(DATA_PREFIX) ? [safe, name] : [name, safe];
    const column = this.data.get(likely) ?? this.data.get(other) ?? this.add(safe);
    return { name: column, isData: true };
  }
}

function entailsValues(pairs: readonly Pair[]): Set<string> {
  const texts = new Set<string>();
  for (const { fields } of pairs) {
    for (const { name, value, quoted } of fields)
      if (!quoted && /^(?:first-)?entails(?:@|$)/.test(name)) texts.add(value);
  }
  return new Set([...texts].flatMap((text) => readLabel('entails', text) ?? []));
}

function speller({ labels }: Layout): (label: LabelName, value: string) => Cell {
  const cells = new Map(labels.map(([label, value, cell]) => [`${label} ${value}`, cell]));
  return (label, value) => cells.get(`${label} ${value}`) ?? (value || NULL);
}

/** New labels can change what the source's spellings say: NO is a contradiction only beside UNKNOWN. */
function readsBack(layout: Layout, values: ReadonlySet<string>): boolean {
  const spell = speller(layout);
  const written = [...values].map((value) => spellingOf(spell('entails', value)));
  const read = readingOf('entails', written);
  const isDistinct = new Set(written.map((spelling) => spelling.toLowerCase())).size === values.size;
  return isDistinct && [...values].every((value, i) => (read(written[i]) ?? value) === value);
}
