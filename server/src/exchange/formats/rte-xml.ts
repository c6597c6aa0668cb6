// The XML of the RTE challenges: <pair id="1" entailment="YES" task="IE"><t>…</t><h>…</h></pair>.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { readLanguage } from '../../format/language';
import { LINE_END, parseJson } from '../../format/line';
import { knownName } from '../../format/names';
import type { Field } from '../../format/pair';
import { dataField } from '../../format/writer';
import { InputError } from '../../support/errors';
import { GOLD_NAMES } from '../column-names';
import type { Format, Source } from '../format';
import type { Layout } from '../imported';
import { assertFewMatches, freeName, NULL, tableOf } from '../table';
import type { Cell, Cells, Row, Sheet, Table } from '../table';

export const rteXml: Format = {
  name: 'rte-xml',
  sourceNames: 'by-default',
  reserved: GOLD_NAMES,
  claims: ({ text }) => /^\s*<[?!a-z]/i.test(text),
  read: (source) => [readXml(source)],
  write: writeXml,
  layout,
};

/** The spellings of RTE-2, of three-way RTE-3, or else of RTE-4, which can say every value. */
function layout(values: ReadonlySet<string>): Layout {
  const spellings =
    !values.has('neutral') && !values.has('contradiction')
      ? { yes: 'YES', no: 'NO' }
      : values.has('neutral') && !values.has('no')
        ? { yes: 'YES', neutral: 'UNKNOWN', contradiction: 'NO' }
        : { yes: 'ENTAILMENT', no: 'NO ENTAILMENT', neutral: 'UNKNOWN', contradiction: 'CONTRADICTION' };
  return {
    columns: Object.entries({ id: 'id', entailment: 'entails', t: 'T', h: 'H' }),
    labels: Object.entries<string | undefined>(spellings).map(([value, spelling = '']) => ['entails', value, spelling]),
  };
}

const elementsOf = ({ children }: XmlElement): XmlElement[] => children.filter((node) => node instanceof XmlElement);

function readXml({ name, text }: Source): Table {
  assertFewMatches(name, text, /<pair[\s>]/g);
  const root = rootOf(name, text);
  const lineEnds = new RegExp(LINE_END, 'g');
  let [line, lineEnd] = [1, lineEnds.exec(text)];
  const rows = pairsIn(root).map((pair): Row => {
    for (; lineEnd && lineEnd.index < pair.start; lineEnd = lineEnds.exec(text)) line++;
    return { at: line, cells: cellsOf(pair) };
  });
  return { ...tableOf(name, 'line', rows), settings: Object.entries(root.attributes).map(settingOf) };
}

function rootOf(name: string, text: string): XmlElement {
  try {
    // An empty line above the declaration is a common slip. It moves below, so that the lines keep their numbers.
    return parseXml(text.replace(/^(\s+)(<\?xml.*?\?>)/, '$2$1'), { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw new InputError(`${name}: its XML is nested too deeply`);
    throw new InputError(`${name}:${error.line}: not XML: ${error.message.replace(/ \(line \d+.*/s, '')}`);
  }
}

/** Pairs may stand in groups, such as topics. */
function pairsIn(parent: XmlElement): XmlElement[] {
  const isGroup = (element: XmlElement): boolean => elementsOf(element).some(({ name }) => name === 'pair');
  return elementsOf(parent).flatMap((element) => (isGroup(element) ? pairsIn(element) : element));
}

function settingOf([name, value]: [string, string]): Field {
  const language = /^(?:xml:)?lang(?:uage)?$/.test(name) ? readLanguage(value) : undefined;
  if (language) return { name: 'language', value: language };
  return name === 'machines' ? { name, value } : dataField(name, value, { scope: 'settings' });
}

function cellsOf(pair: XmlElement): Cells {
  const cells: Cells = new Map(Object.entries(pair.attributes));
  for (const element of elementsOf(pair)) {
    const { 'xml:space': space, encoding, ...attributes } = element.attributes;
    const isNamed = element.name === 'field' && 'name' in attributes;
    const column = freeName(isNamed ? attributes.name : element.name, cells);
    const value =
      encoding === 'json' ? parseJson(element.text) : space === 'preserve' ? element.text : element.text.trim();
    cells.set(column, typeof value === 'string' ? value : value === undefined ? element.text : { json: element.text });
    if (!isNamed) for (const [name, text] of Object.entries(attributes)) cells.set(`${column}.${name}`, text);
  }
  return cells;
}

/** Characters that XML 1.0 cannot hold, even as references. */
const UNWRITABLE = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const ENTITIES = new Map(Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }));

const escape = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (c) => ENTITIES.get(c) ?? `&#${c.charCodeAt(0)};`);
const attribute = (name: string, value: string): string => ` ${name}="${escape(value, /[&<>"\t\n\r]/g)}"`;
const isWritable = (cell: Cell): cell is string => typeof cell === 'string' && cell.search(UNWRITABLE) < 0;
const isName = (name: string): boolean => /^(?!xml)[a-z_][\w.-]*$/i.test(name);

function element(column: string, cell: Cell): string {
  const [tag, name] = isName(column)
    ? [column, '']
    : ['field', attribute('name', column.replace(UNWRITABLE, '\uFFFD'))];
  const write = (how: string, text: string): string =>
    `    <${tag}${name}${how}>${escape(text, /[&<>\r]/g)}</${tag}>\n`;
  if (isWritable(cell)) return write(cell === cell.trim() ? '' : attribute('xml:space', 'preserve'), cell);
  const source = typeof cell === 'string' ? JSON.stringify(cell) : cell.json;
  return write(
    attribute('encoding', 'json'),
    source.replace(UNWRITABLE, (c) => `\\u${c.charCodeAt(0).toString(16)}`),
  );
}

function writeXml({ rows, sides, settings }: Sheet): string {
  const pairs = rows.map((cells) => {
    let [attributes, elements] = ['', ''];
    for (const [column, cell] of cells) {
      if (!sides.includes(column) && isName(column) && isWritable(cell)) attributes += attribute(column, cell);
      else if (cell === NULL) attributes += column === 'id' ? attribute(column, '') : '';
      else elements += element(column, cell);
    }
    return `  <pair${attributes}>\n${elements}  </pair>\n`;
  });
  const travels = ({ name, value }: Field): boolean =>
    isName(name) && isWritable(value) && ['language', 'machines', undefined].includes(knownName(name, 'settings'));
  const root = [...new Map(settings.filter(travels).map(({ name, value }) => [name, attribute(name, value)])).values()];
  return `<?xml version="1.0" encoding="UTF-8"?>\n<entailment-corpus${root.join('')}>\n${pairs.join('')}</entailment-corpus>\n`;
}
